import { expect, test } from "vitest";
import { reconstructPushes } from "../../../../../../shared/puzzles/sokoban/search/optimizer/reconstruction.ts";
import { PULL, PUSH } from "../../../../../../shared/puzzles/sokoban/search/state/sides.ts";
import { RouteSearches } from "../../../../../../shared/puzzles/sokoban/search/strategies/route-searches.ts";
import {
  MOBILITY,
  SearchFactory,
} from "../../../../../../shared/puzzles/sokoban/search/strategies/search-factory.ts";
import { createSearchBudget, generateSolvableBoards } from "../levels.ts";
import { isSolution } from "../runners.ts";

const boards = generateSolvableBoards(150, { rows: 7, columns: 8, boxCount: 9, scrambleSteps: 1000 });
const meetOptions = { corralFeature: "count", isInformed: true, roundWork: 1e5 };

test.each([
  ["a meet search of short rounds", (searches) => [searches.createMeetSearch(meetOptions)]],
  [
    "FESS in both directions beside it",
    (searches) => [
      searches.createFess({ sign: PUSH, options: MOBILITY }, 1),
      searches.createFess({ sign: PULL, options: MOBILITY }, 0),
      searches.createMeetSearch(meetOptions),
    ],
  ],
])("%s gives a legal route and its push count, also after the table is cleared", (_name, createSearches) => {
  boards.forEach((board) => {
    const budget = createSearchBudget();
    const factory = new SearchFactory(board, budget);
    const routeSearches = new RouteSearches(factory, budget);
    const searches = createSearches(routeSearches);
    for (let turn = 0; !routeSearches.collectRoute(); turn++) {
      if (turn === 4) routeSearches.clearTable();
      expect(searches[turn % searches.length].runStep()).toBe(true);
    }
    const pushes = reconstructPushes(factory.forward, factory.intersection.path, budget);
    expect([isSolution(board, pushes), pushes.length]).toEqual([true, factory.intersection.pushCount]);
  });
});
