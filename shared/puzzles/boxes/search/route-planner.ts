import { getLowestBitIndex } from "../../../algorithms/bits.ts";
import type { Budget } from "../../../core/budget.ts";
import { COMPASS_LETTERS } from "../../../core/grid.ts";
import type { Maze } from "../types.ts";
import { type FloorGraph, reverseDirections } from "./floor-graph.ts";
import type { PushSearch } from "./push-search.ts";
import { UNREACHABLE, type WalkSearch } from "./walk-search.ts";

const WORK_PER_STATE = 20;
const PUSH_LETTERS = COMPASS_LETTERS.toUpperCase();
/** The walk between adjacent sides of the box through a diagonal cell. Any other walk between sides is a detour. */
const CORNER_WALK_LENGTH = 2;
const MIN_DETOUR_LENGTH = 4;

/**
 * Dynamic programming over the push-optimal routes, for the one with the fewest moves. A choice of push is packed as
 * `4 * remainingMoves + direction`, so the minimum choice has the fewest moves and, among those, wins the tie.
 */
export class RoutePlanner {
  /** For each cell of the box, the directions of the pushes that lie on a push-optimal route. */
  private readonly optimalPushes: Uint8Array;
  /** For each cell, the directions of the neighbors that are the target or have an optimal push. */
  private readonly candidatePushes: Uint8Array;
  /** At `4 * cell + direction`: the best choice after that push. */
  private readonly choices: Int32Array;

  constructor(
    private readonly graph: FloorGraph,
    private readonly walkSearch: WalkSearch,
  ) {
    this.optimalPushes = new Uint8Array(graph.exits.length);
    this.candidatePushes = new Uint8Array(graph.exits.length);
    this.choices = new Int32Array(4 * graph.exits.length);
  }

  /**
   * Fills `choices` backward from the target; returns false if `budget` is exhausted. The grid is bipartite, so
   * adjacent cells never have equal push counts, and an optimal push that can follow another is in the next layer.
   */
  computeChoices({ walls, target }: Maze, pushSearch: PushSearch, budget: Budget): boolean {
    const { optimalPushes, candidatePushes, choices, walkSearch } = this;
    const { offsets } = this.graph;
    optimalPushes.fill(0, 0, walls.length);
    candidatePushes.fill(0, 0, walls.length);
    this.markPushesInto(target);
    budget.consumeWork(pushSearch.stateCount * WORK_PER_STATE);
    for (let index = pushSearch.stateCount - 1; index >= 0; index--) {
      const state = pushSearch.states[index];
      const box = state >> 4;
      for (let mask = pushSearch.getPushDirections(state) & candidatePushes[box]; mask; mask &= mask - 1) {
        const direction = getLowestBitIndex(mask);
        const next = box + offsets[direction];
        const choice = next === target ? 0 : this.chooseNextPush(next, direction);
        if (!walkSearch.chargeWork(budget)) return false;
        if (choice >= 4 * UNREACHABLE) continue;
        choices[4 * box + direction] = choice;
        if (optimalPushes[box] === 0) this.markPushesInto(box);
        optimalPushes[box] |= 1 << direction;
      }
    }
    return true;
  }

  /**
   * Returns the best of `best` and the choices that walk from `player` to one of `sides` of `box`, then push.
   * `minLength` is a lower bound on those walks.
   */
  chooseWalk(player: number, box: number, sides: number, minLength = 0, best = 4 * UNREACHABLE): number {
    const { offsets } = this.graph;
    for (let mask = this.optimalPushes[box] & reverseDirections(sides); mask !== 0; mask &= mask - 1) {
      const direction = getLowestBitIndex(mask);
      const choice = this.getChoice(box, direction);
      // The search is bounded by the length at which it can no longer improve `best`.
      const maxLength = (best - choice) >> 2;
      if (maxLength < minLength) continue;
      const length = this.walkSearch.measureWalk(player, box, box - offsets[direction], maxLength);
      best = Math.min(best, 4 * length + choice);
    }
    return best;
  }

  /** Follows `choices` forward from `firstChoice`. Returns ASCII letters, or undefined if `budget` is exhausted. */
  buildRoute(maze: Maze, firstChoice: number, budget: Budget): Uint8Array | undefined {
    const { choices, walkSearch } = this;
    const { offsets } = this.graph;
    const route = new Uint8Array(firstChoice >> 2);
    let { player, box } = maze;
    for (let choice = firstChoice, length = 0; length < route.length; ) {
      const direction = choice & 3;
      choice = choices[4 * box + direction];
      const pushIndex = route.length - (choice >> 2) - 1;
      if (pushIndex > length) {
        walkSearch.writeWalk(player, box, box - offsets[direction], route, length, pushIndex);
        if (!walkSearch.chargeWork(budget)) return undefined;
      }
      route[pushIndex] = PUSH_LETTERS.charCodeAt(direction);
      length = pushIndex + 1;
      player = box;
      box += offsets[direction];
    }
    return route;
  }

  private markPushesInto(cell: number): void {
    const { exits, offsets } = this.graph;
    for (let mask = exits[cell]; mask !== 0; mask &= mask - 1) {
      const direction = getLowestBitIndex(mask);
      this.candidatePushes[cell + offsets[direction]] |= 1 << (direction ^ 1);
    }
  }

  /** Returns the best choice after a push in `lastDirection` has moved the box to `box`. */
  private chooseNextPush(box: number, lastDirection: number): number {
    const { graph } = this;
    const { exits, offsets } = graph;
    const player = box - offsets[lastDirection];
    let best = 4 * UNREACHABLE;
    let detourPushes = 0;
    for (let mask = this.optimalPushes[box]; mask !== 0; mask &= mask - 1) {
      const direction = getLowestBitIndex(mask);
      if (direction === lastDirection) {
        best = Math.min(best, this.getChoice(box, direction));
      } else if (direction !== (lastDirection ^ 1) && exits[player] & (1 << (direction ^ 1))) {
        best = Math.min(best, 4 * CORNER_WALK_LENGTH + this.getChoice(box, direction));
      } else {
        detourPushes |= 1 << direction;
      }
    }
    if (detourPushes === 0) return best;
    const detourSides = reverseDirections(detourPushes) & graph.getReachableSides(box, lastDirection ^ 1);
    return this.chooseWalk(player, box, detourSides, MIN_DETOUR_LENGTH, best);
  }

  /** The choice of pushing from `box` in `direction` with no walk before it. */
  private getChoice(box: number, direction: number): number {
    return 4 * (1 + (this.choices[4 * box + direction] >> 2)) + direction;
  }
}
