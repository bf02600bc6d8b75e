import { describe, expect, test } from "vitest";
import { Random } from "../../../shared/algorithms/random.ts";
import { check, generate, solve } from "../../../shared/index.ts";
import { ENGLISH } from "../../../shared/messages/catalog.ts";
import { checkOutput } from "../../../shared/services/check.ts";
import { parsePuzzle } from "../../../shared/services/parse.ts";
import { createUnlimitedBudget, SAMPLES, toLines } from "../../support/puzzles.ts";

const WAREHOUSE = toLines("3 1 1/2../.../.E.");
const MOUNTAIN = toLines("1/0 0/2 9/4 0/1 2 0");
const MAZE = toLines("1 3/SBT");
const LEVEL = toLines("######/#@$ .#/######");

/** The numbers of the cases that are not accepted. */
const listFailures = ({ cases }) =>
  cases.flatMap(({ verdict }, index) => (verdict === "accepted" ? [] : index + 1));

describe("with headings, a layout error affects one case and is located", () => {
  const input = toLines("1 3/SBT/1 3/TBS/1 4/SB.T");

  test.each([
    ["Size?/Maze #1/E//Maze #2/W//Maze #3/EE", 1, '"Size?" at output line 1.'],
    ["Size? Maze #1/E//Maze #2/W//Maze #3/EE", 1, 'expected "Maze #1". See output line 1.'],
    ["Maze #1/E//Maze #2/queue=4/W//Maze #3/EE", 2, '"queue=4" at output line 5.'],
    ["Maze #1/E//case 2: go/Maze #2/W//Maze #3/EE", 2, '"case 2: go" at output line 4.'],
    ["Maze #1/E/1/1//Maze #2/W//Maze #3/EE", 1, '"1" at output line 3, and 1 more line.'],
    ["Maze #1/E/E//Maze #2/W//Maze #3/EE", 1, '"E" at output line 3.'],
    ["Maze #1/E 1//Maze #2/W//Maze #3/EE", 1, "See output line 2."],
    ["Maze #1/E//Maze #3/EE", 2, "no answer for this case."],
    ["Maze #1/E//Maze #2//Maze #3/EE", 2, "no answer for this case. See output line 4."],
    ["Maze #1/E//W//Maze #3/EE", 2, '"Maze #2" is missing before output line 4.'],
    ["E//Maze #2/W//Maze #3/EE", 1, '"Maze #1" is missing before output line 1.'],
    ["Maze #1/E//Maze #1/W//Maze #3/EE", 2, 'expected "Maze #2". See output line 4.'],
    ["Maze #1/E//Maze #3/W//Maze #3/EE", 2, 'expected "Maze #2". See output line 4.'],
    ["Maze #1/E//Maze #3/EE//Maze #2/W", 2, "output line 7 is out of order"],
    ["Maze #1/E/Maze #2/W//Maze #3/EE", 1, "empty line after the answer is missing before output line 3."],
    ["Maze #1/E//Maze #2/W//Maze #3/EE//Maze #4/E", 3, 'after the last case: "Maze #4" at output line 10'],
  ])("%s", (output, caseNumber, reason) => {
    const report = check(input, toLines(output));
    expect([report.verdict, listFailures(report)]).toEqual(["malformed", [caseNumber]]);
    expect(report.cases[caseNumber - 1].reason).toContain(reason);
  });

  test.each(["Maze #0/E//Maze #1/W", "Maze #1/E//Maze #1/W", "Case 1:/E//Case 2:/W", "E//W"])(
    "the answers of %s are matched with their cases",
    (output) => {
      expect(check(input, toLines(output)).cases[1].reason).toContain("The answer itself is right.");
    },
  );

  test("a wrong answer is reported together with a layout error", () => {
    expect(check(SAMPLES.boxes.input, "E\n\nImpossible.\n").cases[0]).toMatchObject({
      verdict: "wrong",
      reason: expect.stringMatching(/is not solved.*heading/),
    });
  });

  test.each([
    ["Level #2/RR", [1, 3]],
    ["Level #3/R/R//Level #1/2r//Level 2: title/RR", []],
    ["Level #1/RR//Level #2/R/nodes: 5/R//Level #3/RR", [2]],
    ["Level #1/RR/2//Level #2/RR//Level #3/RR", [1]],
  ])("the Sokoban output %s fails the levels %j", (output, failures) => {
    expect(listFailures(check(`${LEVEL}\n`.repeat(3), toLines(output)))).toEqual(failures);
  });
});

describe.each(["warehouse", "mountain", "sokoban"])("without headings, in %s", (kind) => {
  const input = generate(kind, { count: 60, style: "tiny" });
  const answers = solve(input)
    .output.split("\n")
    .filter((line) => line && !line.startsWith("Level"))
    .map((line) => (kind === "sokoban" ? line.toLowerCase() : line));
  const checkLines = (lines) => check(input, lines.join("\n"));

  test("an extra or omitted line is one layout error, reported as a shift", () => {
    const random = new Random(1);
    for (let round = 0; round < 2; round++) {
      const index = random.sampleInteger(0, 40);
      for (const edit of [[0, "debug"], [0, answers[59]], [1]]) {
        const report = checkLines(answers.toSpliced(index, ...edit));
        const failures = listFailures(report);
        expect([report.verdict, failures.length]).toEqual(["malformed", 1]);
        expect(report.cases[failures[0] - 1].reason).toContain("shifted by a line");
      }
    }
  });

  test("an extra line and an omitted one do not cancel out", () => {
    expect(listFailures(checkLines(answers.toSpliced(50, 1).toSpliced(5, 0, "debug")))).toHaveLength(2);
  });

  test("an output that ends early keeps its answers", () => {
    expect(listFailures(checkLines(answers.slice(0, 57)))).toEqual([58, 59, 60]);
  });
});

test("wrong answers are not reported as a shift", () => {
  const input = generate("warehouse", { count: 300, style: "tiny" });
  const { cases } = check(
    input,
    solve(input).output.replace(/\d+/g, (steps) => Number(steps) + 1),
  );
  expect(new Set(cases.map(({ verdict }) => verdict))).toEqual(new Set(["wrong"]));
});

describe("what a judge rejects", () => {
  const getVerdicts = (input, output) =>
    [false, true].map((isJudgeCall) => {
      const settings = { budget: createUnlimitedBudget(), messages: ENGLISH.checks, isJudgeCall };
      return checkOutput(parsePuzzle(input), output, settings).verdict;
    });

  test.each([
    ...["Output 9\n3", "Output\n3", " 3", "\t3", "+3", "03", "3.0", "3\0", "3 3", "³", "3\n\0"].map(
      (output) => [output, WAREHOUSE],
    ),
    ...["09.22", "+9.22", "9.220", "9,22"].map((output) => [output, MOUNTAIN]),
    ...["maze #1\nE", " Maze #1\nE", "Maze  #1\nE", "Maze #01\nE", "Maze #1\n E", "Maze #1\nE."].map(
      (output) => [output, MAZE],
    ),
    ["impossible.", toLines("3 1 1/2../.../..E")],
    ["Level #2\nRR", LEVEL],
    ["RR0x", LEVEL],
  ])("%j is malformed in every call", (output, input) => {
    expect(getVerdicts(input, output)).toEqual(["malformed", "malformed"]);
  });

  test.each([
    ...["３", "\ufeff3", "3\xa0", "3\u200b", "```\n3\n```", "3\n\u3000"].map((output) => [output, WAREHOUSE]),
    ["Maze #1\rE\r", MAZE],
    ["Maze #1\nＥ", MAZE],
    ["R\xa0R", LEVEL],
  ])("%j is malformed in a judge's call only", (output, input) => {
    expect(getVerdicts(input, output)).toEqual(["accepted", "malformed"]);
  });

  test("does not include CRLF, trailing spaces or empty lines", () => {
    expect(getVerdicts(MAZE, "\r\nMaze #1 \r\n\r\nE\t")).toEqual(["accepted", "accepted"]);
  });

  test("includes UTF-16, which the module decodes", () => {
    expect(check(WAREHOUSE, Buffer.from("\ufeff3\r\n", "utf16le")).verdict).toBe("accepted");
  });
});
