/** The sources of test input: the built-in suite, the generator, and a user's files. */
import { Random } from "../../shared/algorithms/random.ts";
import { isInvalidCase } from "../../shared/core/diagnostic.ts";
import type { TestGroupName } from "../../shared/messages/parameters.ts";
import { getEngine } from "../../shared/puzzles/engines.ts";
import { getJudgeRules } from "../../shared/puzzles/judges.ts";
import { createSuite } from "../../shared/puzzles/suites.ts";
import { type GenerateOptions, generateCases, SEED_RANGE } from "../../shared/services/generate.ts";
import { InputError } from "../../shared/services/input-error.ts";
import { parsePuzzle } from "../../shared/services/parse.ts";
import { addPathToError, readInput } from "../io.ts";
import { getMessages } from "../messages.ts";
import { escapeLines } from "../terminal.ts";
import type { TestCase, TestCaseFactory } from "./test-cases.ts";

const JUDGE_FILE_OPTIONS = { style: "largest", count: 20 };
const MAX_CASES_PER_STYLE = 1_000_000;
const BATCH_SIZES = { initial: 64, initialExpensive: 4, maximum: 1_000 };
/** The time for generating and testing one batch, apart from the program's start-up. */
const TARGET_BATCH_MS = 300;

/** The cases of one input file. */
export interface TestGroup extends TestGroupName {
  testCases: TestCase[];
}

export async function* createSuiteGroups(factory: TestCaseFactory): AsyncGenerator<TestGroup> {
  for (const { name, cases } of createSuite(factory.kind)) {
    yield { source: "suite", name, testCases: await factory.createCases(cases) };
  }
}

/** Undefined for a puzzle that has no judge. */
export async function createJudgeSizeGroup(factory: TestCaseFactory): Promise<TestGroup | undefined> {
  if (!getJudgeRules(factory.kind)) return undefined;
  const testCases = await factory.createCases([...generateCases(factory.kind, JUDGE_FILE_OPTIONS)]);
  return { source: "judge-size", name: JUDGE_FILE_OPTIONS.style, testCases };
}

/**
 * Cycles through the styles, each of which is one seeded sequence of cases. A style's batch size adapts to
 * `TARGET_BATCH_MS`, so that the styles have equal shares of the time whatever the program's speed.
 */
export async function* createRandomGroups(
  factory: TestCaseFactory,
  { seed = 1, style, size }: GenerateOptions,
  startupMs: number,
): AsyncGenerator<TestGroup> {
  const { styles } = getEngine(factory.kind).generator;
  const random = new Random(seed);
  const defaultNames = Object.keys(styles).filter((name) => !styles[name].canCauseTimeout);
  const queue = (style === undefined ? defaultNames : [style]).map((name) => {
    const options = {
      seed: random.sampleInteger(...SEED_RANGE),
      count: MAX_CASES_PER_STYLE,
      style: name,
      size,
    };
    const batchSize = styles[name]?.isExpensive ? BATCH_SIZES.initialExpensive : BATCH_SIZES.initial;
    return { name, batchSize, puzzleCases: generateCases(factory.kind, options) };
  });
  for (let stream = queue.shift(); stream; stream = queue.shift()) {
    await factory.pollInterrupt();
    const startMs = performance.now();
    const testCases: TestCase[] = [];
    let next: IteratorResult<unknown>;
    do {
      next = stream.puzzleCases.next();
      const testCase = next.done ? undefined : factory.createQuickCase(next.value);
      if (testCase) testCases.push(testCase);
    } while (
      !next.done &&
      testCases.length < stream.batchSize &&
      performance.now() - startMs < TARGET_BATCH_MS
    );
    yield { source: "random", name: stream.name, testCases };
    const msPerCase = Math.max(1, performance.now() - startMs - startupMs) / testCases.length;
    const batchSize = Math.min(Math.ceil(TARGET_BATCH_MS / msPerCase), BATCH_SIZES.maximum);
    if (!next.done) queue.push({ ...stream, batchSize });
  }
}

/** Warns about the cases that it omits because they are invalid or undecided, and throws if that is all of them. */
export async function readTestGroup(factory: TestCaseFactory, path: string): Promise<TestGroup> {
  const cases = parseTestFile(factory, path, await readInput(path));
  const testCases = await factory.createCases(cases.filter((puzzleCase) => !isInvalidCase(puzzleCase)));
  if (testCases.length === 0) throw new InputError("bad-option", getMessages().stress.noSolvableCase(path));
  if (testCases.length < cases.length) {
    console.error(escapeLines(getMessages().stress.casesOmitted(path, cases.length - testCases.length)));
  }
  return { source: "file", name: path, testCases };
}

function parseTestFile({ kind }: TestCaseFactory, path: string, text: Uint8Array): readonly unknown[] {
  try {
    return parsePuzzle(text, { kind }).cases;
  } catch (thrown) {
    throw addPathToError(thrown, path);
  }
}
