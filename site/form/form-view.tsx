import { render } from "hono/jsx/dom";
import { FORM_MESSAGES } from "#messages/form.ts";
import { INPUT_MESSAGES } from "#messages/input.ts";
import { isInvalidCase } from "../../shared/core/diagnostic.ts";
import type { Kind } from "../../shared/puzzles/definitions.ts";
import { formatDiagnostic } from "../../shared/services/input-error.ts";
import type { PuzzleFile } from "../../shared/services/puzzle-file.ts";
import { DiagnosticAlert, type FormattedDiagnostic } from "../../shared/ui/components/diagnostic-alert.tsx";
import { formatCurlCommand } from "../../shared/ui/curl-command.ts";
import { CopyButton } from "../components/copy-button.tsx";
import { markErrorLine, moveCaret, tryParsePuzzle } from "../components/text-input.ts";
import type { FormDraft } from "./draft.ts";
import { Preview } from "./preview.tsx";

const MAX_INLINE_LENGTH = 2_000;

/** The parts of the home page that are derived from the draft: the preview, the error and the curl command. */
export class FormView {
  private readonly page: HTMLElement;
  private readonly defaultPreview: Node[];
  /** The kind of the text at its last validation, if it was valid. */
  private parsedKind?: Kind;

  constructor(
    form: HTMLFormElement,
    private readonly draft: FormDraft,
  ) {
    this.page = form.parentElement as HTMLElement;
    this.defaultPreview = [...this.findElement("#preview").childNodes];
    const getCommand = (): string => this.formatCommand();
    render(
      <CopyButton label={FORM_MESSAGES.copyCommand} getContent={getCommand} />,
      this.findElement("#copy-curl"),
    );
  }

  /** The page is detached from the document while an answer is shown, so this does not search the document. */
  findElement<T extends HTMLElement>(selector: string): T {
    return this.page.querySelector(selector) as T;
  }

  /**
   * Renders the preview, and the error of the text or else of its first invalid case, which takes the caret if
   * `shouldMoveCaret`. Returns the file unless the text is blank or is refused.
   */
  validateText(shouldMoveCaret = false): PuzzleFile | undefined {
    const { text, options, textarea } = this.draft;
    const parseOptions = {
      kind: options.kind,
      symbols: options.symbols || undefined,
      shouldKeepAnnotations: true,
    };
    const { file, diagnostic } = text.trim() ? tryParsePuzzle(text, parseOptions) : {};
    this.parsedKind = file?.kind;
    const invalidCase = file?.cases.find(isInvalidCase);
    const shownDiagnostic = invalidCase?.diagnostic ?? diagnostic;
    const shownError = shownDiagnostic && formatDiagnostic(shownDiagnostic, INPUT_MESSAGES);
    const isEditable = Boolean(shownError?.line) && this.draft.revealText();
    this.updateControls();
    this.showError(shownError, invalidCase && FORM_MESSAGES.invalidCaseNote);
    markErrorLine(textarea, isEditable ? shownError?.line : undefined);
    if (isEditable && shouldMoveCaret) moveCaret(textarea, shownError?.line, shownError?.column);
    const preview = this.findElement("#preview");
    preview.classList.toggle("stale", Boolean(diagnostic));
    if (file) render(<Preview {...file} />, preview);
    else if (!diagnostic) preview.replaceChildren(...this.defaultPreview);
    return file && { ...file, objective: this.draft.getRanking(file.kind).objective };
  }

  /** Like `validateText`, but a blank text is an error. */
  requireFile(): PuzzleFile | undefined {
    const file = this.validateText(true);
    if (this.draft.text.trim() === "") {
      this.showError({ message: INPUT_MESSAGES.blankInput() });
      this.draft.textarea.focus();
    }
    return file;
  }

  showError(error?: FormattedDiagnostic, note?: string): void {
    const content = [
      error && <DiagnosticAlert text={this.draft.text} error={error} />,
      note && <p class="quiet">{note}</p>,
    ];
    if (error) render(<div>{content}</div>, this.findElement("#diagnostic"));
    else this.findElement("#diagnostic").replaceChildren();
  }

  updateControls(): void {
    const { text, previousTexts, options } = this.draft;
    this.findElement("#curl").textContent = this.formatCommand();
    this.findElement("#clear").hidden = text === "";
    this.findElement("#restore").hidden = previousTexts.length === 0;
    for (const link of this.page.querySelectorAll<HTMLAnchorElement>(".examples a")) {
      link.search = options.shouldStore ? "" : "store=false";
    }
    const styleSelect = this.draft.getControl("style");
    for (const group of styleSelect.querySelectorAll("optgroup")) {
      group.hidden = group.disabled = options.kind !== "" && options.kind !== group.dataset.kind;
    }
    if (!styleSelect.value.startsWith(options.kind)) styleSelect.value = "";
  }

  private formatCommand(): string {
    const { text, source, options } = this.draft;
    const isInline = !source.fileName && text.length <= MAX_INLINE_LENGTH && text.trim() !== "";
    const kind = (options.kind as Kind) || this.parsedKind;
    const { objective } = kind ? this.draft.getRanking(kind) : options;
    return formatCurlCommand(
      location.origin,
      { ...options, objective },
      isInline ? { text } : { name: source.fileName ?? "puzzle.txt" },
    );
  }
}
