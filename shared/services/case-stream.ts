/** Reads the selected cases of a text lazily. */
import { DiagnosticError } from "../core/diagnostic.ts";
import type { Kind } from "../puzzles/definitions.ts";
import type { Text } from "../text/decoding.ts";
import type { Section } from "../text/sections.ts";
import type { SourceOptions } from "../text/source.ts";
import { type CaseSelection, isCaseSelected, sliceSelection } from "./case-selection.ts";
import type { ParseOptions } from "./parse.ts";
import type { PuzzleType } from "./puzzle-file.ts";
import { CHUNK_LENGTH, parseSection, SectionReader } from "./section-reader.ts";

export interface IndexedCase {
  /** From 0, in the whole text. */
  readonly caseIndex: number;
  readonly puzzleCase: unknown;
}

/** A `SectionReader` that drops the sections without a selected case, and finishes after the last selected one. */
export class SelectedSectionReader extends SectionReader {
  constructor(
    options: ParseOptions,
    private readonly selection: CaseSelection,
  ) {
    super(options);
  }

  /** Also throws `DiagnosticError` if the text ends before the first selected case. */
  override readSection(chunk: Text, isLast: boolean): Section | undefined {
    const section = super.readSection(chunk, isLast);
    if (!section) return undefined;
    const { caseCount, selection } = this;
    if (isLast && !section.hasError && caseCount <= selection[0].start)
      throw new DiagnosticError({ code: "bad-option", message: { id: "noSelectedCase", caseCount } });
    this.isFinished ||= sliceSelection(selection, caseCount).length === 0;
    // The cases after an error cannot be numbered, so the error is reported even if its case is not selected.
    return section.hasError || sliceSelection(selection, section.caseOffset, caseCount).length > 0
      ? section
      : undefined;
  }
}

/** Parses no further than the last selected case. Throws `DiagnosticError` when it reaches an error. */
export function* parseSelectedCases(
  kind: Kind,
  section: Section,
  options: SourceOptions,
  selection: CaseSelection,
): Iterable<IndexedCase> {
  let caseIndex = section.caseOffset;
  const ranges = sliceSelection(selection, caseIndex, caseIndex + section.caseCount);
  const endIndex = selection.at(-1)?.end;
  for (const puzzleCase of parseSection(kind, section, options)) {
    if (isCaseSelected(ranges, caseIndex)) yield { caseIndex, puzzleCase };
    if (++caseIndex === endIndex) return;
  }
}

/** The synchronous driver, which holds one section at a time. */
export function* iterateCases(
  input: Text | Iterable<Text>,
  options: ParseOptions,
  selection: CaseSelection,
): Iterable<IndexedCase & { type: PuzzleType }> {
  const reader = new SelectedSectionReader(options, selection);
  for (const chunk of iterateChunks(input)) {
    const section = reader.readSection(chunk ?? "", chunk === undefined);
    const { type } = reader;
    if (section && type)
      for (const entry of parseSelectedCases(type.kind, section, options, selection))
        yield { ...entry, type };
    if (reader.isFinished) return;
  }
}

/** Yields chunks of at most `CHUNK_LENGTH`, and then undefined. */
function* iterateChunks(input: Text | Iterable<Text>): Iterable<Text | undefined> {
  for (const text of typeof input === "string" || input instanceof Uint8Array ? [input] : input)
    for (let start = 0; start < text.length; start += CHUNK_LENGTH)
      yield text.slice(start, start + CHUNK_LENGTH);
  yield undefined;
}
