/** Walks between cells. In every grid puzzle a letter moves the player by one cell, and a walk is reversible. */
import { type StateSpace, searchStates } from "../../shared/algorithms/state-search.ts";
import type { Rules } from "../../shared/core/rules.ts";
import { addScaled, getUnitVector, ORIGIN } from "../../shared/ui/drawing/geometry.ts";
import type { Point } from "../../shared/ui/interfaces.ts";

/** The cell count of the largest Sokoban level. */
const MAX_SEARCHED_CELL_COUNT = 10_000;

type WalkState = { position: unknown; route: string; offset: Point };

/** The player's displacement after `route`, in cells. */
export function getDisplacement({ letters }: Rules, route: string): Point {
  const addMove = (offset: Point, letter: string): Point =>
    addScaled(offset, getUnitVector(letters.indexOf(letter)), 1);
  return [...route.toLowerCase()].reduce(addMove, ORIGIN);
}

/** A shortest walk that displaces the player by `target` cells, or undefined if the bounded search finds none. */
export function findWalk(rules: Rules, start: unknown, target: Point): string | undefined {
  const stateSpace: StateSpace<WalkState> = {
    getKey: ({ offset }) => `${offset.x} ${offset.y}`,
    getSuccessors: ({ position, route, offset }) =>
      [...rules.letters].flatMap((letter, direction) => {
        const result = rules.applyMove(position, letter);
        if (!result.ok) return [];
        const nextOffset = addScaled(offset, getUnitVector(direction), 1);
        return { position: result.value, route: route + letter, offset: nextOffset };
      }),
    maxStateCount: MAX_SEARCHED_CELL_COUNT,
  };
  const isGoal = ({ offset }: WalkState): boolean => offset.x === target.x && offset.y === target.y;
  return searchStates({ position: start, route: "", offset: ORIGIN }, stateSpace, isGoal).goal?.state.route;
}
