import { expect, test } from "vitest";
import { Random } from "../../../shared/algorithms/random.ts";
import { chooseLetter, countUpperCase, replayRoute } from "../../../shared/core/rules.ts";
import { generate, solve } from "../../../shared/index.ts";
import { getDefinition } from "../../../shared/puzzles/definitions.ts";
import { parsePuzzle } from "../../../shared/services/parse.ts";
import { findContinuation, findLastSolvableStep } from "../../../site/modes/known-routes.ts";

test.each(["boxes", "warehouse", "sokoban"])(
  "%s: after random moves, the solution continues from the last solvable step and from no later one",
  (kind) => {
    const { rules } = getDefinition(kind);
    const text = generate(kind, { style: "random", size: 7, count: 40 });
    const results = solve(text).cases;
    const random = new Random(1);
    let divergedCount = 0;
    for (const [caseIndex, start] of parsePuzzle(text).cases.entries()) {
      const { route } = results[caseIndex];
      if (!route) continue;
      const createGame = (moves) => ({ rules, moves, position: replayRoute(rules, start, moves).position });
      let game = createGame(route.slice(0, random.sampleInteger(0, route.length - 1)));
      for (let attempt = 0; attempt < 10; attempt++) {
        const letter = chooseLetter(rules, game.position, random.sampleInteger(0, 3));
        const result = rules.applyMove(game.position, letter);
        if (result.ok && !rules.isSolved(result.value)) game = createGame(game.moves + letter);
      }
      const step = findLastSolvableStep(game, [route]);
      const moves = game.moves.slice(0, step);
      const solution = moves + findContinuation(createGame(moves), route);
      const { position, illegalMove } = replayRoute(rules, start, solution);
      expect([illegalMove, rules.isSolved(position)]).toEqual([undefined, true]);
      expect(countUpperCase(solution)).toBe(countUpperCase(route));
      if (step === game.moves.length) continue;
      divergedCount++;
      expect(findContinuation(createGame(game.moves.slice(0, step + 1)), route)).toBeUndefined();
    }
    expect(divergedCount).toBeGreaterThan(0);
  },
);
