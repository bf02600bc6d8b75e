/** The requirements on every registered puzzle. A new puzzle needs only an entry in `SAMPLES` and `LONG_INPUTS`. */
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { Budget } from "../../../shared/core/budget.ts";
import { solveCase } from "../../../shared/core/outcome.ts";
import { replayRoute } from "../../../shared/core/rules.ts";
import { check, generate, solve } from "../../../shared/index.ts";
import { getDefinition, KINDS } from "../../../shared/puzzles/definitions.ts";
import { getEngine } from "../../../shared/puzzles/engines.ts";
import { listStyleNames } from "../../../shared/services/generate.ts";
import { createPortableLink, parsePortableLink, serializePuzzle } from "../../../shared/services/link.ts";
import { parsePuzzle } from "../../../shared/services/parse.ts";
import { serializeCases } from "../../../shared/services/puzzle-file.ts";
import { createUnlimitedBudget, SAMPLES } from "../../support/puzzles.ts";
import { FILE_ENCODINGS, getTextEdits } from "../../support/text-variants.ts";

/** Generator options whose cases together pass many checkpoints, in the middle of their searches. */
const LONG_INPUTS = {
  boxes: { style: "largest", count: 2000 },
  warehouse: { style: "crowded", count: 40 },
  mountain: { style: "largest", count: 600 },
  sokoban: { style: "storeroom", count: 40 },
};

const assertProperty = (property, numRuns) => fc.assert(property, { seed: 2027, numRuns });

describe.each(KINDS)("%s", (kind) => {
  const { format, rules } = getDefinition(kind);
  const { generator, createSolver, shrinkCase } = getEngine(kind);
  const { input, output } = SAMPLES[kind];
  const cheapStyles = Object.keys(generator.styles).filter((name) => !generator.styles[name].isExpensive);
  const texts = fc
    .record({ seed: fc.nat(), count: fc.integer({ min: 1, max: 3 }), style: fc.constantFrom(...cheapStyles) })
    .map((options) => generate(kind, options));
  const tinyCases = parsePuzzle(generate(kind, { count: 60, style: "tiny" })).cases;
  const solveAlone = (puzzleCase) => solveCase(createSolver(), puzzleCase, createUnlimitedBudget());

  test("is detected, and gives the sample's output", () => {
    expect(solve(input)).toMatchObject({ kind, output });
  });

  test("parsing inverts serializing, and a link opens to the same cases", () => {
    const property = fc.property(texts, (text) => {
      const file = parsePuzzle(text);
      expect(serializeCases(file)).toBe(text);
      expect(parsePortableLink(createPortableLink("", serializePuzzle(file)).slice("/p/".length))).toEqual(
        file,
      );
    });
    assertProperty(property, 100);
  });

  test.each(Object.entries({ ...getTextEdits(kind), ...FILE_ENCODINGS }))("%s changes nothing", (_, edit) => {
    const property = fc.property(
      texts,
      (text) => serializePuzzle(parsePuzzle(edit(text))) === `${kind}\n${text}`,
    );
    assertProperty(property, 15);
  });

  test("a combination of edits changes nothing", () => {
    const editLists = fc.subarray(Object.values(getTextEdits(kind)).reverse(), { maxLength: 4 });
    const encodings = fc.constantFrom(...Object.values(FILE_ENCODINGS));
    const property = fc.property(texts, editLists, encodings, (text, edits, encode) => {
      expect(serializeCases(parsePuzzle(encode(edits.reduce((edited, edit) => edit(edited), text))))).toBe(
        text,
      );
    });
    assertProperty(property, 200);
  });

  test("the sample's output pasted below is not part of the puzzle", () => {
    for (const heading of ["Sample Output", "输出样例：", "**Output for Sample Input**"]) {
      expect(parsePuzzle(`${input}\n${heading}\n${output}`)).toEqual(parsePuzzle(input));
    }
  });

  test("joined files keep all their cases", () => {
    expect(parsePuzzle(`${input}\n\ufeff${input}`).cases).toHaveLength(4);
    expect(parsePuzzle(`${input}Output\n${output}\n${input}`).cases).toHaveLength(4);
  });

  test("a low budget gives undecided or the same answer, also from a solver that was interrupted before", () => {
    const solver = createSolver();
    const statuses = new Set();
    for (const puzzleCase of tinyCases) {
      const expected = solveAlone(puzzleCase);
      for (let limit = 1; limit < 1e9; limit *= 4) {
        for (const limits of [{ maxWork: limit }, { maxBytes: limit }]) {
          const outcome = solveCase(solver, puzzleCase, new Budget(limits));
          statuses.add(outcome.status);
          for (const [measure, bound] of Object.entries(outcome.lowerBounds ?? {}))
            expect(bound).toBeLessThanOrEqual(expected[measure] ?? Infinity);
          if (outcome.status === "undecided") continue;
          if (!("optimal" in outcome)) {
            expect(outcome).toEqual(expected);
            continue;
          }
          // An anytime solver may stop at another route: it must be legal, and optimal where it says so.
          const { position, illegalMove } = replayRoute(rules, puzzleCase, outcome.route);
          expect([illegalMove, rules.isSolved(position), expected.optimal]).toEqual([undefined, true, true]);
          if (outcome.optimal) expect(outcome.pushes).toBe(expected.pushes);
          else expect(outcome.pushes).toBeGreaterThanOrEqual(expected.pushes);
        }
      }
    }
    expect([...statuses]).toEqual(expect.arrayContaining(["solved", "undecided"]));
  });

  test("a solve inside another solve's checkpoint changes neither result", () => {
    const outerInput = generate(kind, LONG_INPUTS[kind]);
    const innerInput = generate(kind, { ...LONG_INPUTS[kind], seed: 2, count: 1 });
    const solveInner = () => solve(innerInput, { work: 5e6 });
    const innerReports = [];
    const carryOn = () => innerReports.push(solveInner()) > 0;
    expect(solve(outerInput, { work: 3e8, carryOn })).toEqual(solve(outerInput, { work: 3e8 }));
    expect(innerReports.length).toBeGreaterThan(3);
    expect(innerReports).toEqual(Array(innerReports.length).fill(solveInner()));
  });

  test.each(listStyleNames(kind))(
    "the style %s is deterministic, and the checker accepts the solver's answers",
    (style) => {
      const text = generate(kind, { seed: 7, count: 6, style });
      expect(generate(kind, { seed: 7, count: 6, style })).toBe(text);
      expect(generate(kind, { seed: 8, count: 6, style })).not.toBe(text);
      const options = { work: 1e9, ties: "strict" };
      const { cases } = check(text, solve(text, options).output, options);
      expect(cases).toHaveLength(6);
      for (const { verdict, expected } of cases) {
        expect(verdict).toBe(expected === "Undecided." ? "undecided" : "accepted");
      }
    },
  );

  test.each(listStyleNames(kind))("the style %s works at the minimum size", (style) => {
    const [size] = generator.sizeRange;
    expect(parsePuzzle(generate(kind, { count: 5, style, size })).cases).toHaveLength(5);
  });

  test("most generated cases are solvable", () => {
    const { cases } = solve(generate(kind, { count: 60 }), { work: 2e9 });
    expect(cases.filter(({ status }) => status === "solved").length).toBeGreaterThan(36);
  });

  test("shrinking gives valid cases, and terminates", () => {
    let stepCount = 0;
    for (const start of parsePuzzle(generate(kind, { count: 8, style: cheapStyles[1], size: 6 })).cases) {
      for (let candidates = [...shrinkCase(start)]; candidates.length > 0; ) {
        expect(parsePuzzle(format.serializeCases(candidates)).cases).toEqual(candidates);
        candidates = [...shrinkCase(candidates[stepCount % Math.min(candidates.length, 7)])];
        expect(++stepCount).toBeLessThan(5000);
      }
    }
    expect(stepCount).toBeGreaterThan(8);
  });

  test.runIf(rules)("routes replay to a solved position", () => {
    const solvedCases = tinyCases.filter((puzzleCase) => solveAlone(puzzleCase).route);
    expect(solvedCases.length).toBeGreaterThan(40);
    for (const puzzleCase of solvedCases) {
      const { position, illegalMove } = replayRoute(rules, puzzleCase, solveAlone(puzzleCase).route);
      expect([illegalMove, rules.isSolved(position)]).toEqual([undefined, true]);
    }
  });
});
