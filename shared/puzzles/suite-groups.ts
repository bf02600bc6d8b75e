/** What the puzzles' built-in suites are made of. */
import { Random } from "../algorithms/random.ts";
import { Budget } from "../core/budget.ts";
import { isInvalidCase } from "../core/diagnostic.ts";
import type { Solver } from "../core/outcome.ts";
import { Source } from "../text/source.ts";
import type { GeneratorStyle, Parser } from "./interfaces.ts";

/** The cases of one input file. */
export interface SuiteGroup<Case = unknown> {
  /** Matches `[a-z0-9-]+`. */
  readonly name: string;
  readonly cases: readonly Case[];
}

/** Parses `texts`, each of which is one case with `/` for a line break. */
export function parseStoredCases<Case>(parser: Parser<Case>, texts: readonly string[]): Case[] {
  return texts.map((text) => {
    const [puzzleCase] = parser.parseCases(new Source(text.replaceAll("/", "\n")));
    if (isInvalidCase(puzzleCase)) throw new Error(`Invalid stored case: ${text}`);
    return puzzleCase;
  });
}

/** Returns a function that samples `count` acceptable cases of `style`. The same calls give the same cases. */
export function createSampler<Case, Solution>(
  solver: Solver<Case, Solution>,
): (style: GeneratorStyle<Case, Solution>, count: number, size?: number) => Case[] {
  const random = new Random(1);
  return (style, count, size) => {
    const cases: Case[] = [];
    while (cases.length < count) {
      const puzzleCase = style.createCase(random, () => size ?? random.sampleInteger(...style.sizeRange));
      if (style.isAcceptable?.(solver.solve(puzzleCase, new Budget()), puzzleCase) ?? true)
        cases.push(puzzleCase);
    }
    return cases;
  };
}

/** Follows each case of `first` with the case of `second` that has the same index. */
export function interleaveCases<Case>(first: readonly Case[], second: readonly Case[]): Case[] {
  return first.flatMap((puzzleCase, index) => [puzzleCase, ...second.slice(index, index + 1)]);
}
