/** The secondary controls of the home page's form. */
import { OBJECTIVES, type Objective } from "../../shared/core/outcome.ts";
import type { ServerCatalog } from "../../shared/messages/en/server-catalog.ts";
import { KINDS } from "../../shared/puzzles/definitions.ts";
import { listStyleNames } from "../../shared/services/generate.ts";
import type { SolveOptions } from "../../shared/ui/curl-command.ts";

type OptionProps = { messages: ServerCatalog };

/** The controls belong to `#random-form`, so they are not posted with the puzzle. A style's value is `KIND/STYLE`. */
export function RandomOptions({ messages }: OptionProps) {
  const { options } = messages.pages;
  const numberAttributes = { type: "number", form: "random-form", min: 1 } as const;
  return (
    <details id="random-options" hidden>
      <summary>{options.random}</summary>
      <div class="row">
        <label class="option">
          {options.count} <input {...numberAttributes} name="count" placeholder="1" />
        </label>
        <label class="option">
          {options.size} <input {...numberAttributes} name="size" placeholder={options.automaticSize} />
        </label>
        <label class="option">
          {options.style}
          <select form="random-form" name="style">
            <option value="">{options.defaultStyle}</option>
            {KINDS.map((kind) => (
              <optgroup label={messages.view.puzzleNames[kind]} data-kind={kind}>
                {listStyleNames(kind).map((style) => (
                  <option value={`${kind}/${style}`}>{style}</option>
                ))}
              </optgroup>
            ))}
          </select>
        </label>
      </div>
      <p class="quiet">{options.sizeHelp}</p>
    </details>
  );
}

export function ObjectiveOption({ objective, messages }: OptionProps & { objective?: Objective }) {
  const { options } = messages.pages;
  return (
    <label class="option">
      {options.objective}
      <select name="objective">
        {OBJECTIVES.map((value) => (
          <option value={value} selected={value === objective}>
            {options.objectives[value]}
          </option>
        ))}
      </select>
    </label>
  );
}

export function SymbolsOption({ symbols, messages }: OptionProps & { symbols?: string }) {
  const { options } = messages.pages;
  return (
    <details open={Boolean(symbols)}>
      <summary>{options.alphabet}</summary>
      <label class="option">
        {options.symbols}
        <input
          type="text"
          name="symbols"
          value={symbols}
          placeholder="# .$*@+"
          spellcheck={false}
          autocapitalize="off"
          aria-describedby="symbols-help"
        />
      </label>
      <p class="quiet" id="symbols-help">
        {options.symbolsHelp}
      </p>
    </details>
  );
}

export function StorageOptions({ shouldStore, shouldShortenLink, messages }: OptionProps & SolveOptions) {
  const { options } = messages.pages;
  return (
    <>
      <div class="row">
        <label class="option">
          <input type="checkbox" name="store" value="false" checked={!shouldStore} /> {options.noStorage}
        </label>
        <label class="option">
          <input type="checkbox" name="link" value="short" checked={shouldShortenLink} /> {options.shortLink}
        </label>
      </div>
      <p class="quiet">{options.storageHelp}</p>
    </>
  );
}

export function NewBoardButtons({ messages }: OptionProps) {
  return (
    <fieldset id="new-boards" class="row" hidden>
      <legend>{messages.pages.options.newBoard}</legend>
      {KINDS.map((kind) => (
        <button type="button" value={kind}>
          {messages.view.puzzleNames[kind]}
        </button>
      ))}
    </fieldset>
  );
}
