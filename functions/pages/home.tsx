import { OBJECTIVES } from "../../shared/core/outcome.ts";
import type { Locale } from "../../shared/messages/locale.ts";
import { KINDS } from "../../shared/puzzles/definitions.ts";
import { DiagnosticAlert, type FormattedDiagnostic } from "../../shared/ui/components/diagnostic-alert.tsx";
import { formatCurlCommand } from "../../shared/ui/curl-command.ts";
import { EXAMPLES } from "../../shared/ui/puzzles/examples.ts";
import { CATALOGS } from "../messages.ts";
import {
  NewBoardButtons,
  ObjectiveOption,
  RandomOptions,
  StorageOptions,
  SymbolsOption,
} from "./form-options.tsx";
import { Gallery, SolvedExample } from "./gallery.tsx";
import { renderPage } from "./layout.tsx";

export interface FormValues {
  input: string;
  kind?: string;
  symbols?: string;
  objective?: string;
  shouldStore: boolean;
  shouldShortenLink: boolean;
}

interface HomePageProps extends Partial<FormValues> {
  /** Absent from the static page, whose script then supplies the curl command. */
  baseUrl?: string;
  locale: Locale;
}

const FORM_ID = "puzzle-form";
const EXAMPLE_TEXT = EXAMPLES[KINDS[0]][0].text;
/** Each of these characters takes up to six in HTML, so an input with more of them is not echoed. */
const MAX_ESCAPED_CHARACTER_COUNT = 50_000;
const MAX_ECHOED_SYMBOLS_LENGTH = 32;

/** The `hidden` controls require JavaScript, and the script shows them. */
export function renderHomePage(props: HomePageProps, inputError?: FormattedDiagnostic): string {
  const { baseUrl, input = "", kind, shouldStore = true, locale } = props;
  const messages = CATALOGS[locale];
  const { home } = messages.pages;
  const names = KINDS.map((value) => messages.view.puzzleNames[value]);
  const symbols = props.symbols?.slice(0, MAX_ECHOED_SYMBOLS_LENGTH);
  const objective = OBJECTIVES.find((value) => value === props.objective);
  const options = {
    kind,
    symbols,
    objective,
    shouldStore,
    shouldShortenLink: props.shouldShortenLink,
  };
  const error =
    inputError?.line && input.trim() === "" ? { message: messages.input.blankInput() } : inputError;
  const isEchoed = input.split(/["&'<>]/, MAX_ESCAPED_CHARACTER_COUNT).length < MAX_ESCAPED_CHARACTER_COUNT;
  return renderPage(
    { title: home.title, description: home.description(names), script: "home", locale, formId: FORM_ID },
    <main class="home">
      <h1>{home.heading}</h1>
      <p class="lead">{home.lead(names)}</p>
      <form id={FORM_ID} class="card paste" method="post" action="/solve" enctype="multipart/form-data">
        <div class="paste-text">
          <div class="row spread">
            <label for="input">{home.input}</label>
            <select name="kind" aria-label={home.kind}>
              <option value="">{home.detectKind}</option>
              {KINDS.map((value, index) => (
                <option value={value} selected={value === kind}>
                  {names[index]}
                </option>
              ))}
            </select>
          </div>
          <textarea
            id="input"
            name="input"
            rows={12}
            wrap="off"
            spellcheck={false}
            autocapitalize="off"
            autofocus
            placeholder={home.placeholder(EXAMPLE_TEXT)}
            aria-invalid={isEchoed && error?.line ? "true" : undefined}
            aria-describedby="diagnostic"
          >
            {/* HTML parsers drop a line break after the start tag; this one preserves any in `input`. */}
            {isEchoed && `\n${input}`}
          </textarea>
          <div id="diagnostic">
            {error && <DiagnosticAlert text={input} error={error} />}
            {!isEchoed && <p class="quiet">{home.inputOmitted}</p>}
          </div>
          <div class="row">
            <button type="submit" class="primary">
              {home.solve}
            </button>
            <button type="submit" value="check" hidden>
              {home.check}
            </button>
            <button type="button" id="open" hidden>
              {home.openFile}
            </button>
            <button type="submit" id="random" form="random-form" hidden>
              {home.random}
            </button>
            <button type="button" id="clear" hidden>
              {home.clear}
            </button>
            <button type="button" id="restore" hidden>
              {home.restore}
            </button>
            <input type="file" name="file" aria-label={home.pickFile} />
          </div>
          <div id="progress" />
          <ObjectiveOption objective={objective} messages={messages} />
          <RandomOptions messages={messages} />
          <SymbolsOption symbols={symbols} messages={messages} />
          <StorageOptions {...options} messages={messages} />
        </div>
        <div id="preview" class="preview">
          <SolvedExample text={EXAMPLE_TEXT} messages={messages} />
        </div>
        <NewBoardButtons messages={messages} />
        <div class="command" hidden={!baseUrl}>
          <section class="scroller" tabindex={0} aria-label={home.command}>
            <pre id="curl">{baseUrl && formatCurlCommand(baseUrl, options, { name: "puzzle.txt" })}</pre>
          </section>
          <div id="copy-curl" />
        </div>
      </form>
      <form id="random-form" novalidate hidden />
      <Gallery messages={messages} />
    </main>,
  );
}
