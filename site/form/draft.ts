import { FORM_MESSAGES } from "#messages/form.ts";
import { OBJECTIVES } from "../../shared/core/outcome.ts";
import { getDefinition, type Kind } from "../../shared/puzzles/definitions.ts";
import { applyObjective } from "../../shared/services/puzzle-file.ts";
import type { SolveOptions } from "../../shared/ui/curl-command.ts";
import type { Ranking } from "../../shared/ui/proof.ts";
import type { BrowserStorage } from "../storage/browser-storage.ts";
import type { FormRecord } from "../storage/records.ts";

/** A `<textarea>` is slow to lay out a longer text, so a longer file stays in memory until it needs an edit. */
const MAX_SHOWN_LENGTH = 100_000;
const MAX_EDITABLE_LENGTH = 5_000_000;
const MAX_PREVIOUS_TEXT_COUNT = 10;

type TextSource = Pick<FormRecord, "fileName" | "isTyped">;
export type RandomFields = NonNullable<FormRecord["randomOptions"]>;

/** The form's text and options, which it writes to browser storage on every change. */
export class FormDraft {
  readonly textarea: HTMLTextAreaElement;
  /** The typed texts that were replaced, the latest last. */
  previousTexts: string[] = [];
  source: TextSource = {};
  /** The text, while it is too long for `textarea`. */
  private hiddenText?: string;
  private readonly placeholder: string;

  constructor(
    form: HTMLFormElement,
    private readonly storage: BrowserStorage,
    private readonly container = form.parentElement as HTMLElement,
  ) {
    this.textarea = form.querySelector("textarea") as HTMLTextAreaElement;
    this.placeholder = this.textarea.placeholder;
    // Otherwise the browser would restore its own copy of the controls over the stored one.
    form.autocomplete = "off";
  }

  get text(): string {
    return this.hiddenText ?? this.textarea.value;
  }

  get options(): Required<Omit<SolveOptions, "format">> {
    return {
      kind: this.getControl("kind").value,
      symbols: this.getControl("symbols").value,
      objective: this.getControl("objective").value,
      shouldStore: !this.getControl("store").checked,
      shouldShortenLink: this.getControl("link").checked,
    };
  }

  get randomFields(): RandomFields {
    const [count, size, style] = ["count", "size", "style"].map((name) => this.getControl(name).value);
    return { count, size, style };
  }

  /** The form's objective is kept from one puzzle to the next, so a kind that has no objectives ignores it. */
  getRanking(kind: Kind): Ranking {
    return applyObjective(
      { kind, cases: [] },
      getDefinition(kind).hasObjectives ? this.options.objective : undefined,
    );
  }

  getControl(name: string): HTMLInputElement {
    return this.container.querySelector(`[name=${name}]`) as HTMLInputElement;
  }

  /** Text that is already in the page, from the server or typed early, takes precedence, with its options. */
  loadRecord(): void {
    const [record, pageText] = [this.storage.read("form", ""), this.textarea.value];
    if (record) {
      this.previousTexts = record.previousTexts ?? [];
      this.setText(record.text, { fileName: record.fileName, isTyped: record.isTyped });
    }
    const hasNewText = pageText !== "" && pageText !== record?.text;
    if (hasNewText) {
      this.replaceText(pageText, { isTyped: true });
    } else if (record) {
      const { kind, symbols = "", objective = OBJECTIVES[0], randomOptions } = record;
      for (const [name, value] of Object.entries({ kind, symbols, objective, ...randomOptions })) {
        this.getControl(name).value = value;
      }
      this.getControl("link").checked = record.shouldShortenLink;
      if (symbols) this.getControl("symbols").closest("details")?.toggleAttribute("open", true);
    }
    if (record?.shouldStore === false) this.getControl("store").checked = true;
    if (hasNewText) this.saveRecord();
  }

  saveRecord(): void {
    const { text, source, options, previousTexts, randomFields: randomOptions } = this;
    this.storage.write(
      "form",
      "",
      { text, ...source, ...options, previousTexts, randomOptions },
      options.shouldStore,
    );
  }

  /** Removes the copy that would outlast the tab. */
  removeRecord(): void {
    this.storage.remove("form", "");
  }

  /** Makes the content of `textarea` the text, after the user has changed it. */
  acceptInput(): void {
    [this.hiddenText, this.source] = [undefined, { isTyped: true }];
    this.textarea.placeholder = this.placeholder;
  }

  /** If the current text was typed, `restoreText` can recover it. */
  replaceText(text: string, source: TextSource = {}): void {
    this.previousTexts = [...this.previousTexts, ...this.listTypedText()].slice(-MAX_PREVIOUS_TEXT_COUNT);
    this.setText(text, source);
  }

  /** Rotates through the typed texts, so that restoring one loses none. */
  restoreText(): void {
    const text = this.previousTexts.pop() ?? "";
    this.previousTexts.unshift(...this.listTypedText());
    this.setText(text, { isTyped: true });
  }

  /** Puts a long text in `textarea`. Returns false if it exceeds `MAX_EDITABLE_LENGTH`. */
  revealText(): boolean {
    if (this.hiddenText === undefined) return true;
    if (this.hiddenText.length > MAX_EDITABLE_LENGTH) return false;
    this.setText(this.hiddenText, this.source, true);
    return true;
  }

  private listTypedText(): string[] {
    return this.source.isTyped && this.text.trim() !== "" ? [this.text] : [];
  }

  private setText(
    text: string,
    source: TextSource,
    isShown = source.isTyped || text.length <= MAX_SHOWN_LENGTH,
  ): void {
    const notice = FORM_MESSAGES.textHidden(source.fileName);
    [this.hiddenText, this.source] = [isShown ? undefined : text, source];
    this.textarea.value = isShown ? text : "";
    this.textarea.placeholder = isShown ? this.placeholder : notice;
  }
}
