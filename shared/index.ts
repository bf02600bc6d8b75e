/** The package's public API. It maps the documented names to the internal ones, and formats messages. */
import { Budget, WORK_PER_MILLISECOND, WORK_PER_SECOND } from "./core/budget.ts";
import { isInvalidCase } from "./core/diagnostic.ts";
import { DEFAULT_TIME_LIMIT_SECONDS, MEMORY_LIMITS } from "./core/limits.ts";
import { INVALID, OBJECTIVES, type Objective, type Solver } from "./core/outcome.ts";
import { type Catalog, ENGLISH } from "./messages/catalog.ts";
import { findLocale, LOCALES, type Locale } from "./messages/locale.ts";
import { CHINESE } from "./messages/zh/catalog.ts";
import { type Kind, parseKind, type SolutionOf } from "./puzzles/definitions.ts";
import { getEngine } from "./puzzles/engines.ts";
import { ALL_CASES, parseCaseSelection } from "./services/case-selection.ts";
import { iterateCases } from "./services/case-stream.ts";
import { type CheckReport, checkOutput } from "./services/check.ts";
import { addFailureLinks } from "./services/check-report.ts";
import { type GenerateOptions as GeneratorOptions, generateInput } from "./services/generate.ts";
import { formatError } from "./services/input-error.ts";
import { LOCAL_BASE_URL } from "./services/link.ts";
import { createOptimizationFields, type OptimizationFields, optimizeFile } from "./services/optimize.ts";
import { assertValidOptions, type OptionValidators } from "./services/options.ts";
import { type ParseOptions, parsePuzzle } from "./services/parse.ts";
import type { PuzzleFile } from "./services/puzzle-file.ts";
import { type CaseResult, createCaseResult, createReport, type Report } from "./services/report.ts";
import { readSolutionFile } from "./services/solution-reader.ts";
import { solveFile } from "./services/solve.ts";
import { decodeText, type Text } from "./text/decoding.ts";

export type { Verdict } from "./checker/verdict.ts";
export type { CaseVerdict, CheckReport } from "./services/check.ts";
export { InputError } from "./services/input-error.ts";
export type { CaseResult } from "./services/report.ts";
export type { Kind, Locale, Objective, Text };
export { WORK_PER_MILLISECOND };

/** `kind` determines the fields of the solved cases. */
export type SolveReport = { [K in Kind]: Report<SolutionOf<K>> & { kind: K } }[Kind];

/** `case` counts from 1. */
export type NumberedCaseResult = { [K in Kind]: CaseResult<SolutionOf<K>> }[Kind] & { case: number };

export interface OptimizeReport extends Report<SolutionOf<"sokoban">> {
  cases: (CaseResult<SolutionOf<"sokoban">> & OptimizationFields)[];
}

export interface LanguageOptions {
  /** The language of errors, reasons and causes; by default `en`. */
  lang?: Locale;
}

export type GenerateOptions = GeneratorOptions & LanguageOptions;

export interface SolveOptions extends LanguageOptions {
  /** Overrides the kind that is detected from the text. */
  kind?: string;
  /** A Sokoban alphabet: wall, floor, goal, box, box on goal, player, player on goal. */
  symbols?: string;
  /** For Sokoban, the measure that is minimized first; by default `pushes`. */
  objective?: Objective;
  /** Counted work for the whole text, but in `solveCases` for each case; by default about a minute. May be `Infinity`. */
  work?: number;
  /** The working memory of one search; by default 2 GB. */
  bytes?: number;
  /** Called every few milliseconds with the work consumed so far. Returning false stops all remaining cases. */
  carryOn?: (consumedWork: number) => boolean;
}

export interface SolveCasesOptions extends SolveOptions {
  /** The cases to solve, such as `2,5-9,100-`. */
  cases?: string;
}

export interface OptimizeOptions extends SolveOptions {
  /** The routes to start from: the output of `solve`, plain routes, or a `.sok` file. */
  solutions?: Text;
}

export interface CheckOptions extends SolveOptions {
  /** `strict` also requires AcWing's tie order. */
  ties?: "any" | "strict";
  /** The deployment that the failures' links point to; by default that of `legwork serve`. */
  base?: string;
}

const DEFAULT_WORK = DEFAULT_TIME_LIMIT_SECONDS * WORK_PER_SECOND;
const CATALOGS: Record<Locale, Catalog> = { en: ENGLISH, zh: CHINESE };
const isLocale = (value: unknown): boolean => findLocale(value) !== undefined;
const isString = (value: unknown): boolean => typeof value === "string";
const isNonNegative = (value: unknown): boolean => typeof value === "number" && value >= 0;
/** `solve` accepts the options of `check` too, so that one object serves both. */
const SOLVE_OPTIONS: OptionValidators<CheckOptions> = {
  kind: isString,
  symbols: isString,
  objective: (value) => OBJECTIVES.some((objective) => objective === value),
  work: isNonNegative,
  bytes: isNonNegative,
  carryOn: (value) => typeof value === "function",
  ties: (value) => value === "any" || value === "strict",
  base: isString,
  lang: isLocale,
};
const SOLVE_CASES_OPTIONS: OptionValidators<SolveCasesOptions> = {
  ...SOLVE_OPTIONS,
  cases: (value) => typeof value === "string" && parseCaseSelection(value) !== undefined,
};
const OPTIMIZE_OPTIONS: OptionValidators<OptimizeOptions> = {
  ...SOLVE_OPTIONS,
  solutions: (value) => isString(value) || value instanceof Uint8Array,
};
const GENERATE_OPTIONS: OptionValidators<GenerateOptions> = {
  seed: Number.isFinite,
  count: Number.isFinite,
  size: Number.isFinite,
  style: isString,
  lang: isLocale,
};

/** Solves every case of a text. Throws `InputError` if the text is not a puzzle. */
export function solve(input: Text, options: SolveOptions = {}): SolveReport {
  return runWithFormattedErrors(options, () => {
    const file = parseInput(input, options);
    return createReport(
      file,
      solveFile(file, createBudget(options)),
      getCatalog(options).input,
    ) as SolveReport;
  });
}

/**
 * Parses and solves one case at a time, and yields its result. `input` may be an iterable of chunks. Throws
 * `InputError` at once for a bad option, and for an error in the text when the iteration reaches it.
 */
export function solveCases(
  input: Text | Iterable<Text>,
  options: SolveCasesOptions = {},
): IterableIterator<NumberedCaseResult> {
  runWithFormattedErrors(options, () => assertValidOptions(options, SOLVE_CASES_OPTIONS));
  return iterateResults(input, options);
}

/** Improves Sokoban routes: those in `solutions`, else those that the text stores, else those of a solve. */
export function optimize(input: Text, options: OptimizeOptions = {}): OptimizeReport {
  return runWithFormattedErrors(options, () => {
    assertValidOptions(options, OPTIMIZE_OPTIONS);
    const { solutions, symbols } = options;
    const file = parsePuzzle(input, { ...getParseOptions(options), shouldKeepAnnotations: true });
    const findSolutions =
      solutions === undefined ? undefined : readSolutionFile(file.kind, solutions, { symbols });
    const { outcomes, optimizations } = optimizeFile(file, createBudget(options), findSolutions);
    const report = createReport(file, outcomes, getCatalog(options).input);
    const cases = report.cases.map((result, index) => ({
      ...result,
      ...createOptimizationFields(file.kind, optimizations[index]),
    }));
    return { ...report, cases } as OptimizeReport;
  });
}

/** Checks a program's output for an input. */
export function check(input: Text, output: Text, options: CheckOptions = {}): CheckReport {
  return runWithFormattedErrors(options, () => {
    const file = parseInput(input, options);
    const settings = {
      budget: createBudget(options),
      messages: getCatalog(options).checks,
      hasStrictTies: options.ties === "strict",
    };
    return addFailureLinks(
      checkOutput(file, decodeText(output, "utf-8"), settings),
      file,
      options.base ?? LOCAL_BASE_URL,
    );
  });
}

/** Generates judge-format input. The same options give the same cases. */
export function generate(kind: string, options: GenerateOptions = {}): string {
  return runWithFormattedErrors(options, () => {
    assertValidOptions(options, GENERATE_OPTIONS);
    return generateInput(parseKind(kind), options);
  });
}

function* iterateResults(
  input: Text | Iterable<Text>,
  options: SolveCasesOptions,
): IterableIterator<NumberedCaseResult> {
  const selection = parseCaseSelection(options.cases ?? "") ?? ALL_CASES;
  const budget = createBudget({ ...options, work: Infinity });
  let solver: Solver | undefined;
  try {
    for (const { type, caseIndex, puzzleCase } of iterateCases(input, getParseOptions(options), selection)) {
      solver ??= getEngine(type.kind).createSolver(type.objective);
      const caseBudget = budget.createChild({ maxWork: options.work ?? DEFAULT_WORK });
      const outcome = isInvalidCase(puzzleCase) ? INVALID : solver.solve(puzzleCase, caseBudget);
      caseBudget.releaseMemory();
      const result = createCaseResult(type.kind, puzzleCase, outcome, getCatalog(options).input);
      yield { case: caseIndex + 1, ...result } as NumberedCaseResult;
    }
  } catch (error) {
    throw formatError(error, getCatalog(options).input);
  }
}

/** An invalid `lang` is reported in the default language. */
function getCatalog({ lang }: LanguageOptions): Catalog {
  return CATALOGS[findLocale(lang) ?? LOCALES[0]];
}

function parseInput(input: Text, options: SolveOptions): PuzzleFile {
  assertValidOptions(options, SOLVE_OPTIONS);
  return parsePuzzle(input, getParseOptions(options));
}

function getParseOptions({ kind, symbols, objective }: SolveOptions): ParseOptions {
  return { kind, symbols, objective };
}

function createBudget({ work = DEFAULT_WORK, bytes, carryOn }: SolveOptions): Budget {
  return new Budget({ maxWork: work, maxBytes: bytes ?? MEMORY_LIMITS.local, shouldContinue: carryOn });
}

function runWithFormattedErrors<Result>(options: LanguageOptions, action: () => Result): Result {
  try {
    return action();
  } catch (error) {
    throw formatError(error, getCatalog(options).input);
  }
}
