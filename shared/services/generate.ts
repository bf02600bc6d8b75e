import { Random } from "../algorithms/random.ts";
import { Budget, WORK_PER_MILLISECOND } from "../core/budget.ts";
import { DiagnosticError } from "../core/diagnostic.ts";
import { type IntegerRange, MEMORY_LIMITS } from "../core/limits.ts";
import { solveCase } from "../core/outcome.ts";
import type { Kind } from "../puzzles/definitions.ts";
import { getEngine } from "../puzzles/engines.ts";
import type { GeneratorStyle } from "../puzzles/interfaces.ts";
import { serializeCases } from "./puzzle-file.ts";

export interface GenerateOptions {
  /** Default 1. */
  seed?: number;
  /** Default 10. */
  count?: number;
  /** The side of a board, or the number of people. By default each style samples one within the judges' limits. */
  size?: number;
  /** Default `mixed`, which samples a style for each case. */
  style?: string;
}

export const MIXED_STYLE = "mixed";
export const DEFAULT_CASE_COUNT = 10;
export const SEED_RANGE: IntegerRange = [0, 2 ** 32 - 1];
const CASE_COUNT_RANGE: IntegerRange = [1, 1_000_000];
const EXPENSIVE_STYLE_PROBABILITY = 0.25;
const MAX_ATTEMPT_COUNT = 300;
/** Independent of the caller's budget, so that the same options give the same cases everywhere. */
const CASE_LIMITS = { maxWork: 200 * WORK_PER_MILLISECOND, maxBytes: MEMORY_LIMITS.edge };

/** Yields the cases one by one, and charges their work to `budget`; it is for the caller to stop. */
export function* generateCases(kind: Kind, options: GenerateOptions, budget?: Budget): Generator<unknown> {
  const { seed = 1, count = DEFAULT_CASE_COUNT, size, style: styleName = MIXED_STYLE } = options;
  const { generator, createSolver } = getEngine(kind);
  assertIntegerInRange(seed, SEED_RANGE, "seed");
  assertIntegerInRange(count, CASE_COUNT_RANGE, "count");
  if (size !== undefined) assertIntegerInRange(size, generator.sizeRange, "size", kind);
  const styles = listStyleNames(kind);
  if (!styles.includes(styleName)) {
    throw new DiagnosticError({
      code: "bad-option",
      message: { id: "unknownStyle", style: styleName, kind, styles },
    });
  }
  const random = new Random(seed);
  const solver = createSolver();
  const sampleStyle = (): GeneratorStyle => {
    const style = random.pickItem(Object.values(generator.styles));
    return style.isExpensive && !random.sampleBoolean(EXPENSIVE_STYLE_PROBABILITY) ? sampleStyle() : style;
  };
  /** Rejection sampling. If no case is acceptable within the limits, returns the last solvable one. */
  const sampleCase = (style: GeneratorStyle, caseBudget: Budget): unknown => {
    let solvableCase: unknown;
    for (let attempt = 1; ; attempt++) {
      const puzzleCase = style.createCase(random, () => size ?? random.sampleInteger(...style.sizeRange));
      caseBudget.consumeWork(generator.estimateWork(puzzleCase) + (style.extraWork ?? 0));
      if (!style.isAcceptable) return puzzleCase;
      const outcome = solveCase(solver, puzzleCase, caseBudget);
      if (style.isAcceptable(outcome, puzzleCase)) return puzzleCase;
      if (outcome.status === "solved") solvableCase = puzzleCase;
      if (attempt === MAX_ATTEMPT_COUNT || caseBudget.isExhausted) return solvableCase ?? puzzleCase;
    }
  };
  for (let index = 0; index < count; index++) {
    const caseBudget = new Budget(CASE_LIMITS);
    const puzzleCase = sampleCase(generator.styles[styleName] ?? sampleStyle(), caseBudget);
    budget?.consumeWork(caseBudget.consumedWork);
    yield puzzleCase;
  }
}

export function generateInput(kind: Kind, options: GenerateOptions): string {
  return serializeCases({ kind, cases: [...generateCases(kind, options)] });
}

export function listStyleNames(kind: Kind): string[] {
  return [MIXED_STYLE, ...Object.keys(getEngine(kind).generator.styles)];
}

function assertIntegerInRange(
  value: number,
  [minimum, maximum]: IntegerRange,
  option: string,
  kind?: Kind,
): void {
  if (Number.isInteger(value) && value >= minimum && value <= maximum) return;
  throw new DiagnosticError({
    code: "bad-option",
    message: { id: "optionOutOfRange", option, kind, minimum, maximum },
  });
}
