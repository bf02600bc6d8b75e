import { DiagnosticError, isInvalidCase } from "../core/diagnostic.ts";
import { KINDS, type Kind, parseKind } from "../puzzles/definitions.ts";
import { FormatConfidence } from "../puzzles/interfaces.ts";
import { getParser } from "../puzzles/parsers.ts";
import { peekFirstLines } from "../text/contest.ts";
import { decodeText, type Text } from "../text/decoding.ts";
import { Source, type SourceOptions } from "../text/source.ts";
import { applyObjective, type PuzzleFile } from "./puzzle-file.ts";

/** The first two rows of a grid in an unknown alphabet: digits, or a wall of one symbol that also starts the next row. */
const FOREIGN_GRID = /^\d( ?)\d(?:\1\d){2,99}\n\d(?:\1\d){3,99}$|^([^\s#.\d])( ?)\2(?:\3\2){2,99}\n\2/u;

export interface ParseOptions extends SourceOptions {
  /** Overrides the kind that is detected from the text. */
  kind?: string;
  objective?: string;
}

interface KindMatch {
  kind: Kind;
  score: number;
}

/** The one parser behind the form, the API, links and the command. Throws `DiagnosticError`. */
export function parsePuzzle(text: Text, options: ParseOptions = {}): PuzzleFile {
  const source: Source = new Source(decodeText(text), options);
  const { kind } = selectKind(source, options) ?? failAsNoPuzzle(source);
  const cases = [...getParser(kind).parseCases(source)];
  if (cases.length === 0) source.failAtEnd({ id: "noCases" });
  if (cases.every(isInvalidCase)) throw new DiagnosticError(cases[0].diagnostic);
  return applyObjective({ kind, cases }, options.objective);
}

/** The kind that `options` name or imply, or else the one that `source` matches best, with its `FormatConfidence`. */
export function selectKind(source: Source, { kind, symbols }: ParseOptions): KindMatch | undefined {
  if (symbols === undefined && !kind) return detectKind(source);
  const kinds = kind ? [parseKind(kind)] : KINDS;
  const match = kinds.find((other) => symbols === undefined || getParser(other).acceptsSymbols);
  if (match) return { kind: match, score: FormatConfidence.certain };
  throw new DiagnosticError({ code: "bad-option", message: { id: "symbolsForOtherKind", kind: kinds[0] } });
}

function detectKind(source: Source): KindMatch | undefined {
  const [firstLine, secondLine] = peekFirstLines(source);
  const isForeignGrid = FOREIGN_GRID.test(`${firstLine.trim()}\n${secondLine.trim()}`);
  let best: KindMatch | undefined;
  for (const kind of KINDS) {
    const parser = getParser(kind);
    const score =
      isForeignGrid && !parser.acceptsSymbols ? FormatConfidence.none : parser.scoreFormat(source);
    if (score > (best?.score ?? FormatConfidence.none)) best = { kind, score };
    if (score === FormatConfidence.certain) break;
  }
  return best;
}

function failAsNoPuzzle(source: Source): never {
  const [firstLine] = peekFirstLines(source);
  if (firstLine === "") source.failAtEnd({ id: "noPuzzle" });
  while (source.readLine() !== firstLine);
  source.failInLine(firstLine.search(/\S/), { id: "noPuzzle", text: firstLine.trim() });
}
