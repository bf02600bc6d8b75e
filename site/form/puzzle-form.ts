import { COMMON_MESSAGES } from "#messages/common.ts";
import { OBJECTIVES } from "../../shared/core/outcome.ts";
import type { Kind } from "../../shared/puzzles/definitions.ts";
import { addDropListener, readFileText } from "../components/text-input.ts";
import type { HomeServices } from "../state/services.ts";
import type { FormActions } from "./actions.ts";
import { FormDraft } from "./draft.ts";
import { FormView } from "./form-view.tsx";

const DEBOUNCE_MS = 100;
const SCRIPT_CONTROLS = "button, #random-options, #new-boards, .command";

/** Progressive enhancement of the server-rendered `form`, which also works without JavaScript. */
export function enhanceForm(form: HTMLFormElement, services: HomeServices): void {
  const draft = new FormDraft(form, services.storage);
  const view = new FormView(form, draft);
  const { textarea } = draft;
  const [fileInput, noStoreCheckbox, shortLinkCheckbox] = ["file", "store", "link"].map((name) =>
    draft.getControl(name),
  );
  let actions: FormActions | undefined;
  let timerId = 0;

  /** Rejects if a script cannot be fetched, as after a deployment. */
  async function loadActions(): Promise<FormActions> {
    const [{ FormActions }, router] = await Promise.all([import("./actions.ts"), services.loadRouter()]);
    actions ??= new FormActions(router, services.jobRunner, view.findElement("#progress"));
    return actions;
  }

  function runAction(action: (loadedActions: FormActions) => unknown): void {
    const loadError = new Error(COMMON_MESSAGES.scriptUnavailable);
    loadActions()
      .then(action, () => Promise.reject(loadError))
      .catch((error) => view.showError(error));
  }

  function updateForm(shouldMoveCaret = false): void {
    clearTimeout(timerId);
    view.validateText(shouldMoveCaret);
    draft.saveRecord();
  }

  function replaceText(text: string, fileName?: string): void {
    draft.replaceText(text, { fileName });
    updateForm(true);
  }

  async function loadFile(file?: File): Promise<void> {
    const showReadError = ({ message }: Error): void => view.showError({ message });
    if (file) await readFileText(file).then((text) => replaceText(text, file.name), showReadError);
    fileInput.value = "";
    loadActions().catch(() => undefined);
  }

  function addClickListener(selector: string, listener: (target: HTMLButtonElement) => void): void {
    for (const button of form.querySelectorAll<HTMLButtonElement>(selector)) {
      button.addEventListener("click", () => listener(button));
    }
  }

  form.addEventListener("input", ({ target }) => {
    if (target === fileInput) return;
    if (target === textarea) draft.acceptInput();
    if (target === noStoreCheckbox && noStoreCheckbox.checked) {
      shortLinkCheckbox.checked = false;
      draft.removeRecord();
    }
    if (target === shortLinkCheckbox) noStoreCheckbox.checked = false;
    draft.saveRecord();
    view.updateControls();
    clearTimeout(timerId);
    timerId = window.setTimeout(() => view.validateText(), DEBOUNCE_MS);
    loadActions().catch(() => undefined);
  });
  textarea.addEventListener("keydown", (event) => {
    if (event.key === "Enter" && (event.ctrlKey || event.metaKey)) form.requestSubmit();
  });
  fileInput.addEventListener("change", () => loadFile(fileInput.files?.[0]));
  addDropListener(form.parentElement as HTMLElement, loadFile);
  addClickListener("#open", () => fileInput.click());
  addClickListener("#clear", () => {
    replaceText("");
    textarea.focus();
  });
  addClickListener("#restore", () => {
    draft.restoreText();
    updateForm();
    textarea.focus();
  });
  addClickListener("#new-boards button", ({ value }) =>
    runAction((loaded) => loaded.openNewBoard(draft.getRanking(value as Kind), draft.options.shouldStore)),
  );

  view.findElement("#random-form").addEventListener("submit", (event) => {
    event.preventDefault();
    runAction((loaded) => loaded.generateText(draft.options.kind, draft.randomFields, replaceText));
  });

  form.addEventListener("submit", async (event) => {
    event.preventDefault();
    clearTimeout(timerId);
    const file = view.requireFile();
    if (!file) return;
    const mode = (event.submitter as HTMLButtonElement | null)?.value === "check" ? "check" : "replay";
    const loaded = await loadActions().catch(() => undefined);
    if (loaded) return loaded.solveFile(file, mode, draft.options);
    textarea.value = draft.text;
    draft.getControl("objective").value = file.objective ?? OBJECTIVES[0];
    form.submit();
  });

  for (const element of form.querySelectorAll<HTMLElement>(SCRIPT_CONTROLS)) element.hidden = false;
  fileInput.hidden = true;
  draft.loadRecord();
  // Validation would clear a server error that it cannot reproduce, such as a rate limit.
  if (view.findElement("#diagnostic").firstChild && !textarea.ariaInvalid) view.updateControls();
  else view.validateText(true);
}
