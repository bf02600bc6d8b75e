import { DIRECTIONS, getNeighbor, OFF_GRID } from "../../shared/core/grid.ts";
import type { Warehouse } from "../../shared/puzzles/warehouse/types.ts";

/** `heights` is a string of digits, so that a state is easy to use as a key. */
interface State {
  heights: string;
  agent: number;
}

function* generateSuccessors(size: number, { heights, agent }: State): Generator<State> {
  const height = Number(heights[agent]);
  for (const direction of DIRECTIONS.keys()) {
    const neighbor = getNeighbor(size, size, agent, direction);
    if (neighbor === OFF_GRID) continue;
    if (heights[neighbor] !== "0") {
      yield { heights, agent: neighbor };
    } else if (height > 1) {
      const span = Array.from({ length: height }, (_, index) =>
        getNeighbor(size, size, agent, direction, index + 1),
      );
      if (span.some((cell) => cell === OFF_GRID || heights[cell] !== "0")) continue;
      const nextHeights = [...heights];
      nextHeights[agent] = "0";
      for (const cell of span) nextHeights[cell] = "1";
      yield { heights: nextHeights.join(""), agent: neighbor };
    }
  }
}

/** Breadth-first search without pruning: yields each reachable state once, in order of `steps`. */
export function* enumerateStates(warehouse: Warehouse): Generator<State & { steps: number }> {
  const queue = [{ heights: warehouse.heights.join(""), agent: warehouse.agent, steps: 0 }];
  const visitedKeys = new Set([`${queue[0].heights} ${warehouse.agent}`]);
  for (const state of queue) {
    yield state;
    for (const { heights, agent } of generateSuccessors(warehouse.size, state)) {
      const key = `${heights} ${agent}`;
      if (visitedKeys.has(key)) continue;
      visitedKeys.add(key);
      queue.push({ heights, agent, steps: state.steps + 1 });
    }
  }
}

/** The reference solver. Returns undefined if the exit is unreachable. */
export function findMinimumSteps(warehouse: Warehouse): number | undefined {
  for (const { agent, steps } of enumerateStates(warehouse)) {
    if (agent === warehouse.exit) return steps;
  }
  return undefined;
}
