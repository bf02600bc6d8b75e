import { DIRECTIONS, getNeighbor, OFF_GRID } from "../../shared/core/grid.ts";
import type { Objective } from "../../shared/core/outcome.ts";
import { FLOOR, GOAL, type Level } from "../../shared/puzzles/sokoban/types.ts";

export type Counts = Record<Objective, number>;
type State = Counts & { player: number; boxes: readonly number[] };

/**
 * The counts of an optimal route, or undefined if there is none: Dijkstra's algorithm over single moves, without
 * pruning. A solved start counts only if no route with a push exists.
 */
export function findOptimalCounts(level: Level, objective: Objective): Counts | undefined {
  const { rows, columns, terrain } = level;
  const isFloor = (cell: number) => cell !== OFF_GRID && (terrain[cell] === FLOOR || terrain[cell] === GOAL);
  const isSolved = (boxes: readonly number[]) => boxes.every((box) => terrain[box] === GOAL);
  const visited = new Set<string>();
  /** Indexed by the objective's first measure, and then by its second. */
  const buckets: State[][][] = [];
  const enqueueState = (state: State) => {
    const second = objective === "pushes" ? state.moves : state.pushes;
    buckets[state[objective]] ??= [];
    buckets[state[objective]][second] ??= [];
    buckets[state[objective]][second].push(state);
  };
  enqueueState({ player: level.player, boxes: level.boxes.toSorted(), pushes: 0, moves: 0 });
  for (const layer of buckets) {
    for (const bucket of layer) {
      for (const { player, boxes, pushes, moves } of bucket ?? []) {
        const key = String.fromCharCode(Math.sign(pushes), player, ...boxes);
        if (visited.has(key)) continue;
        visited.add(key);
        if ((pushes > 0 || level.hasPushed) && isSolved(boxes)) return { pushes, moves };
        for (const direction of DIRECTIONS.keys()) {
          const playerTo = getNeighbor(rows, columns, player, direction);
          const boxTo = getNeighbor(rows, columns, player, direction, 2);
          const boxIndex = boxes.indexOf(playerTo);
          if (!isFloor(playerTo)) continue;
          if (boxIndex < 0) enqueueState({ player: playerTo, boxes, pushes, moves: moves + 1 });
          else if (isFloor(boxTo) && !boxes.includes(boxTo)) {
            const nextBoxes = boxes.with(boxIndex, boxTo).sort();
            enqueueState({ player: playerTo, boxes: nextBoxes, pushes: pushes + 1, moves: moves + 1 });
          }
        }
      }
    }
  }
  return isSolved(level.boxes) ? { pushes: 0, moves: 0 } : undefined;
}
