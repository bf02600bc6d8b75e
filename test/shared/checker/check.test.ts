import { describe, expect, test } from "vitest";
import { Random } from "../../../shared/algorithms/random.ts";
import { chooseLetter, compareCosts, replayRoute } from "../../../shared/core/rules.ts";
import { check, generate } from "../../../shared/index.ts";
import { ENGLISH } from "../../../shared/messages/catalog.ts";
import { boxesFormat } from "../../../shared/puzzles/boxes/format.ts";
import { boxesRules } from "../../../shared/puzzles/boxes/rules.ts";
import { checkOutput } from "../../../shared/services/check.ts";
import { parsePortableLink } from "../../../shared/services/link.ts";
import { parsePuzzle } from "../../../shared/services/parse.ts";
import { findOptimalRoute } from "../../reference/boxes.ts";
import { createUnlimitedBudget, SAMPLES, toLines } from "../../support/puzzles.ts";

const TIED_MAZE = toLines("3 5/....S/..B../.T...");
const checkMazeAnswer = (input, answer, options) => check(input, `Maze #1\n${answer}\n\n`, options).cases[0];
const checkAgainstOutcome = (input, output, outcome) =>
  checkOutput(parsePuzzle(input), output, {
    budget: createUnlimitedBudget(),
    messages: ENGLISH.checks,
    outcomes: [outcome],
  }).cases[0];

describe("a route", () => {
  test("is accepted if it is any optimal route, unless ties are strict", () => {
    expect(checkMazeAnswer(TIED_MAZE, "swWnwS").verdict).toBe("accepted");
    expect(checkMazeAnswer(TIED_MAZE, "wwSesW", { ties: "strict" }).verdict).toBe("accepted");
    expect(checkMazeAnswer(TIED_MAZE, "swWnwS", { ties: "strict" })).toMatchObject({
      verdict: "wrong",
      step: 1,
      continuation: "wwSesW",
    });
  });

  test.each([
    ["n", 1, "Move 1 (n) is illegal: it leaves the grid."],
    ["wws", 3, "Move 3 (s) is illegal: it is written as a walk, but row 2, column 3 has a box."],
    ["wW", 2, "Move 2 (W) is illegal: it is written as a push, but row 1, column 3 has no box."],
    ["wwSS", 4, "Move 4 (S) is illegal: it pushes the box off the grid."],
    ["wwS", 4, "After the route's 3 moves the puzzle is not solved. From there, play esW."],
    [
      "wwSewesW",
      5,
      "The route takes 2 pushes and 8 moves, 2 moves more than the best, 2 pushes and 6 moves. After move 5 (w) the best is out of reach; instead, play sW.",
    ],
    ["Impossible.", undefined, "The case is not impossible: wwSesW solves it in 2 pushes and 6 moves."],
  ])("%s is wrong", (answer, step, reason) => {
    const result = checkMazeAnswer(TIED_MAZE, answer);
    expect([result.verdict, result.step, result.reason]).toEqual(["wrong", step, reason]);
  });

  test("that pushes the box past the target is told where to end", () => {
    expect(checkMazeAnswer("1 4\nSBT.\n", "EE")).toMatchObject({
      verdict: "wrong",
      step: 2,
      reason:
        "The puzzle is solved before move 2 (E), but the route goes on and leaves it unsolved; end it there.",
    });
  });

  test("diverges at the step that the reference solver finds", () => {
    const random = new Random(4);
    let comparisonCount = 0;
    for (const maze of parsePuzzle(generate("boxes", { count: 150, style: "ties", size: 5 })).cases) {
      const optimalRoute = findOptimalRoute(maze);
      let route = optimalRoute.slice(0, random.sampleInteger(0, optimalRoute.length - 1));
      for (let attempt = 0; attempt < 6; attempt++) {
        const { position } = replayRoute(boxesRules, maze, route);
        const extendedRoute = route + chooseLetter(boxesRules, position, random.sampleInteger(0, 3));
        if (!replayRoute(boxesRules, maze, extendedRoute).illegalMove) route = extendedRoute;
      }
      const divergenceIndex = [...route].findIndex((_, index) => {
        const prefix = route.slice(0, index + 1);
        const suffix = findOptimalRoute(replayRoute(boxesRules, maze, prefix).position);
        return (
          suffix === undefined ||
          compareCosts(boxesRules.getCost(prefix + suffix), boxesRules.getCost(optimalRoute)) > 0
        );
      });
      if (divergenceIndex < 0) continue;
      const input = boxesFormat.serializeCases([maze]);
      const { step, continuation } = checkMazeAnswer(input, route);
      expect(step).toBe(divergenceIndex + 1);
      expect(checkMazeAnswer(input, route.slice(0, divergenceIndex) + continuation).verdict).toBe("accepted");
      comparisonCount++;
    }
    expect(comparisonCount).toBeGreaterThan(100);
  });

  test("that refutes the solver's outcome is a solver fault", () => {
    for (const expected of [{ status: "solved", route: "wewwSesW" }, { status: "impossible" }]) {
      expect(checkAgainstOutcome(TIED_MAZE, "Maze #1\nwwSesW\n", expected)).toMatchObject({
        verdict: "undecided",
        ourFailure: true,
      });
    }
  });

  test("is undecided if it is legal and the budget is exhausted", () => {
    expect(checkMazeAnswer(TIED_MAZE, "wwSesW", { work: 1 }).verdict).toBe("undecided");
    expect(checkMazeAnswer(TIED_MAZE, "n", { work: 1 }).verdict).toBe("wrong");
  });

  test("that fails has a link to its case and step", () => {
    const { link } = check(`1 3\nSBT\n${TIED_MAZE}`, "Maze #1\nE\n\nMaze #2\nwwSS\n\n", {
      base: "https://legwork.test",
    }).cases[1];
    const { origin, pathname, search } = new URL(link);
    expect([origin, search]).toEqual(["https://legwork.test", "?case=2&step=4&route=wwSS"]);
    expect(parsePortableLink(pathname.slice("/p/".length)).cases).toHaveLength(2);
  });

  test("in a file too large for a link has a link to its case alone", () => {
    const input = generate("boxes", { count: 40, style: "largest" });
    const { link } = check(input, "").cases[39];
    expect(parsePortableLink(new URL(link).pathname.slice("/p/".length)).cases).toEqual(
      parsePuzzle(input).cases.slice(39),
    );
  });
});

describe("a numeric answer", () => {
  test("that is wrong is reported with the expected value and a witness", () => {
    const [solvableCase, impossibleCase] = check(SAMPLES.warehouse.input, "13\n2\n").cases;
    expect(solvableCase.reason).toMatch(/^Found 13, but the fewest is 18 steps, as in [nsewNSEW]{18}\.$/);
    expect(impossibleCase).toMatchObject({ verdict: "wrong", expected: "Impossible." });
    expect(check(SAMPLES.mountain.input, "9.56\n2.68\n").cases[0].reason).toBe(
      "Found 9.56, but the best time is 9.22: person 1 starts at x = 0 and climbs to peak 1 in 9.2195.",
    );
  });

  test("in another format is malformed", () => {
    expect(check(SAMPLES.mountain.input, "9.2195\n2.68\n").verdict).toBe("malformed");
    expect(check(SAMPLES.warehouse.input, "Case 1: 18\nImpossible.\n").verdict).toBe("malformed");
  });
});

describe("in Sokoban", () => {
  const level = toLines("########/#      #/#@$ .  #/#      #/########");

  test.each(["RR", "rr", "2R", "Level #1\nr\nr\n", "3(R) u 2r d L"])("%j is accepted", (route) => {
    expect(check(level, route).verdict).toBe("accepted");
  });

  test("a longer solution is compared with the solver's", () => {
    expect(check(level, "RRRurrdL").cases[0].reason).toBe(
      "The route takes 4 pushes and 8 moves; Legwork's takes 2 pushes and 2 moves, the fewest pushes possible. With that many, no route has fewer moves.",
    );
  });

  test("the step after which the level is unsolvable is reported", () => {
    expect(check(level, "RdrU").cases[0]).toMatchObject({ verdict: "wrong", step: 4 });
  });

  test("a level that starts solved accepts the empty route only if no solution has a push", () => {
    expect(check(toLines("####/#@*#/####"), "Level #1\n\n\n").verdict).toBe("accepted");
    expect(check(toLines("#####/# @*#/#####"), "l").verdict).toBe("wrong");
    const openLevel = toLines("#######/#     #/# @*  #/#     #/#######");
    const { verdict, continuation } = check(openLevel, "Level #1\n\n\n").cases[0];
    expect([verdict, check(openLevel, continuation).verdict]).toEqual(["wrong", "accepted"]);
    expect(check(openLevel, "Level #1\n", { work: 0 }).verdict).toBe("undecided");
  });

  test.each([
    "Level #1\nRR\n\nLevel #2\nInvalid.\n\nLevel #3\nRR\n",
    "Level #1\nRR\n\nLevel #3\nRR\n",
    "RR\nImpossible.\nRR\n",
    "RR\nrr\n",
  ])("an invalid level does not affect the verdict on the output %j", (output) => {
    const { verdict, cases } = check(`${level}\n#####\n#@$ #\n#####\n\n${level}`, output);
    expect([verdict, cases[1].expected]).toEqual(["accepted", "Invalid."]);
  });
});
