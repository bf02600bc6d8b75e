import { Budget } from "../../../shared/core/budget.ts";
import { parsePuzzle } from "../../../shared/services/parse.ts";
import { solveFile } from "../../../shared/services/solve.ts";

export const LEVEL = "########\n#      #\n#@ $ . #\n#      #\n########\n";
export const INVALID_NUMBER = /NaN|Infinity|undefined/;

/** Solves `text`, and returns the props of its answer page and its SVG image. */
export function createAnswerProps(text, query = {}) {
  const file = parsePuzzle(text);
  const outcomes = solveFile(file, new Budget({ maxWork: 2e9, maxBytes: 2 ** 28 }));
  return { file, outcomes, query, permalink: "https://a.test/s/id", shouldStore: true, locale: "en" };
}
