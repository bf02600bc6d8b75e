import { DiagnosticError, isInvalidCase } from "../core/diagnostic.ts";
import { createCutter } from "../puzzles/cutters.ts";
import type { Kind } from "../puzzles/definitions.ts";
import { FormatConfidence, MAX_DETECTION_LENGTH } from "../puzzles/interfaces.ts";
import { getParser } from "../puzzles/parsers.ts";
import type { Text } from "../text/decoding.ts";
import { LineDecoder } from "../text/line-decoder.ts";
import type { Section, SectionCutter } from "../text/sections.ts";
import { Source, type SourceOptions, type SourceOrigin } from "../text/source.ts";
import { type ParseOptions, parsePuzzle, selectKind } from "./parse.ts";
import { applyObjective, type PuzzleType } from "./puzzle-file.ts";

/** The length of the chunks in which a text is best read: a section then stays in the processor's cache. */
export const CHUNK_LENGTH = 64 * 1024;
/** A longer text without a cut is scanned again only when it has doubled, which keeps the time linear. */
const MAX_RESCAN_LENGTH = 4 * CHUNK_LENGTH;

/** The streaming form of `parsePuzzle`: it cuts a text into sections as the text arrives. It does no I/O. */
export class SectionReader {
  /** Set before the first section is returned. */
  type?: PuzzleType;
  /** Whether no more sections follow. */
  isFinished = false;
  private readonly decoder = new LineDecoder();
  private cutter?: SectionCutter;
  /** The whole lines that no section has consumed, and where they start. */
  private text = "";
  private origin: SourceOrigin = { lineOffset: 0, caseOffset: 0 };
  private scannedLength = 0;

  constructor(private readonly options: ParseOptions) {}

  /** The number of cases in the sections so far. */
  get caseCount(): number {
    return this.origin.caseOffset;
  }

  /** Returns the cases that `chunk` completes, if any. Throws `DiagnosticError` for a text with no valid case. */
  readSection(chunk: Text, isLast: boolean): Section | undefined {
    const lines = this.decoder.decodeLines(chunk, isLast);
    this.text += lines;
    const minLength = this.scannedLength > MAX_RESCAN_LENGTH ? 2 * this.scannedLength : 0;
    if (!isLast && (lines === "" || this.text.length < minLength)) return undefined;
    this.scannedLength = this.text.length;
    const source = new Source(this.text, this.options, this.origin);
    const result = this.cutter
      ? cutSource(this.cutter, source, isLast)
      : this.cutFirstSection(source, isLast);
    if (!result) return undefined;
    const { section, nextLineIndex } = result;
    this.text = source.sliceOriginalText(nextLineIndex, source.lineCount);
    this.scannedLength = 0;
    this.origin = {
      lineOffset: section.lineOffset + nextLineIndex,
      caseOffset: section.caseOffset + section.caseCount,
    };
    this.isFinished = isLast || section.hasError === true;
    return section;
  }

  /** Waits until the kind is certain and a case is valid, since a text without a valid case is refused whole. */
  private cutFirstSection(source: Source, isLast: boolean): CutResult | undefined {
    const { options } = this;
    const match = selectKind(source, options);
    if (match && (isLast || (match.score >= FormatConfidence.high && !source.hasReachedEnd))) {
      const { kind } = match;
      const cutter = createCutter(kind);
      const result = cutSource(cutter, source, isLast);
      const isKindFinal = isLast || source.text.length >= MAX_DETECTION_LENGTH;
      if (result && hasValidCase(kind, result.section, options, isKindFinal)) {
        const { objective } = applyObjective({ kind, cases: [] }, options.objective);
        this.type = { kind, objective };
        this.cutter = cutter;
        return result;
      }
    }
    // The whole parser throws the error that says why the text is refused.
    if (isLast) parsePuzzle(this.text, options);
    return undefined;
  }
}

type CutResult = { section: Section; nextLineIndex: number };

function cutSource(cutter: SectionCutter, source: Source, isLast: boolean): CutResult | undefined {
  const cut = cutter.cutSection(source, isLast);
  if (!cut) return undefined;
  const { endLineIndex, nextLineIndex = endLineIndex, ...fields } = cut;
  const text = source.sliceOriginalText(0, endLineIndex);
  return { section: { ...source.origin, ...fields, text }, nextLineIndex };
}

/** An error is thrown if `isKindFinal`. Otherwise it may show only that the kind is wrong. */
function hasValidCase(kind: Kind, section: Section, options: SourceOptions, isKindFinal: boolean): boolean {
  try {
    for (const puzzleCase of parseSection(kind, section, options))
      if (!isInvalidCase(puzzleCase)) return true;
  } catch (error) {
    if (isKindFinal || !(error instanceof DiagnosticError)) throw error;
  }
  return false;
}

/** Throws `DiagnosticError`, at the latest when the iteration reaches the error. */
export function parseSection(kind: Kind, section: Section, options: SourceOptions): Iterable<unknown> {
  return getParser(kind).parseCases(new Source(section.text, options, section));
}
