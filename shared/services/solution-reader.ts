/** Reads a file of solutions for the cases of another file, which need not be in memory. */
import { indexJsonSolutions, indexTextSolutions } from "../checker/solution-index.ts";
import type { StoredSolution } from "../checker/stored-solution.ts";
import { isInvalidCase } from "../core/diagnostic.ts";
import { getDefinition, type Kind } from "../puzzles/definitions.ts";
import { FormatConfidence } from "../puzzles/interfaces.ts";
import { getParser } from "../puzzles/parsers.ts";
import { getSolutionFormat } from "../puzzles/solution-formats.ts";
import { decodeText, type Text } from "../text/decoding.ts";
import { Source, type SourceOptions } from "../text/source.ts";
import { serializeCases } from "./puzzle-file.ts";

/** `caseIndex` counts from 0 in the file of `puzzleCase`. The solutions are not verified. */
export type SolutionFinder = (puzzleCase: unknown, caseIndex: number) => readonly StoredSolution[];

/**
 * `text` is the JSON or the text output of `solve`, plain routes, or a collection with stored solutions. Throws
 * `DiagnosticError` if it is none of them.
 */
export function readSolutionFile(
  kind: Kind,
  text: Text,
  { symbols }: Pick<SourceOptions, "symbols"> = {},
): SolutionFinder {
  const { routePattern } = getSolutionFormat(kind);
  const source = new Source(decodeText(text), { shouldKeepAnnotations: true, mayHaveLostLineBreaks: false });
  const isJson = /^\s*\{\s*"/.test(source.text);
  const cases = isJson ? [] : parseValidCases(kind, source, symbols);
  if (cases.length > 0) return indexByBoard(kind, cases);
  const { heading } = getDefinition(kind).format;
  const index = isJson ? indexJsonSolutions(source) : indexTextSolutions(source, routePattern, heading);
  return (_, caseIndex) => index.get(caseIndex) ?? [];
}

/** Tries the standard alphabet first, since Legwork writes that whatever the alphabet of its input. */
function parseValidCases(kind: Kind, source: Source, symbols?: string): unknown[] {
  const parser = getParser(kind);
  const parseSource = (input: Source): unknown[] =>
    [...parser.parseCases(input)].filter((entry) => !isInvalidCase(entry));
  const cases = parser.scoreFormat(source) > FormatConfidence.none ? parseSource(source) : [];
  if (cases.length > 0 || symbols === undefined) return cases;
  return parseSource(new Source(source.originalText, { ...source.options, symbols }));
}

/** Cases with the same board share their solutions, whatever their titles. */
function indexByBoard(kind: Kind, cases: readonly unknown[]): SolutionFinder {
  const serializeBoard = (puzzleCase: unknown): string =>
    serializeCases({ kind, cases: [{ ...(puzzleCase as object), title: undefined }] });
  const index = new Map<string, StoredSolution[]>();
  for (const puzzleCase of cases) {
    const board = serializeBoard(puzzleCase);
    const solutions = index.get(board) ?? [];
    for (const solution of getSolutionFormat(kind).listStoredSolutions(puzzleCase)) solutions.push(solution);
    index.set(board, solutions);
  }
  return (puzzleCase) => index.get(serializeBoard(puzzleCase)) ?? [];
}
