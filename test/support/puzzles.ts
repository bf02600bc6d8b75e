import { Budget } from "../../shared/core/budget.ts";
import { DiagnosticError } from "../../shared/core/diagnostic.ts";
import { ENGLISH } from "../../shared/messages/catalog.ts";
import { formatDiagnostic } from "../../shared/services/input-error.ts";
import { parsePuzzle } from "../../shared/services/parse.ts";

/** In the tests, as in the docs, `/` stands for a line break. */
export const toLines = (text) => `${text.replaceAll("/", "\n")}\n`;

export const createUnlimitedBudget = () => new Budget({ maxBytes: 2 ** 30 });

/** Returns the outcome, the work that it took, and the memory that remains reserved. */
export function solveWithUsage(solver, puzzleCase, maxBytes = 2 ** 30) {
  const budget = new Budget({ maxBytes });
  const outcome = solver.solve(puzzleCase, budget);
  return { outcome, work: budget.consumedWork, reservedBytes: maxBytes - budget.availableBytes };
}

export const SAMPLES = {
  boxes: {
    input: toLines("2 5/TSB../##.../1 5/SB.#T/0 0"),
    output: "Maze #1\nEseenWWW\n\nMaze #2\nImpossible.\n\n",
  },
  warehouse: {
    input: toLines("5 5 3/.2..E/...2./4..../....4/..2../3 1 1/4../.../..E/0 0 0"),
    output: "18\nImpossible.\n",
  },
  mountain: {
    input: toLines("1/0 0/2 9/4 0/1 2 0/2/8 0/9 5/10 9/11 0/4 6 19/5 7 11/0"),
    output: "9.22\n2.68\n",
  },
  sokoban: {
    input: toLines("######/#@$ .#/######// ####/##@.#/# $ #/#$ .#/#####"),
    output: "Level #1\nRR\n\nLevel #2\nImpossible.\n\n",
  },
};

/** Returns the formatted `InputError` with which the parser rejects `text`. */
export function getParseError(text, options) {
  try {
    parsePuzzle(text, options);
  } catch (error) {
    if (error instanceof DiagnosticError) return formatDiagnostic(error.diagnostic, ENGLISH.input);
    throw error;
  }
  throw new Error("The text was accepted");
}
