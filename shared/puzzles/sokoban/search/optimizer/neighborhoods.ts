// No setting of a window search suits every level or every part of a route, so each search samples its own.
import type { Random } from "../../../../algorithms/random.ts";
import type { Board } from "../state/board.ts";
import { listMacroBoundaries, RouteWindow } from "./route-window.ts";
import type { Metric, SearchParameters } from "./window-search.ts";

interface Neighborhood extends SearchParameters {
  /** In macro moves. */
  readonly windowLength: number;
  /** The boxes within this distance of the window's center stay movable, even if the window does not move them. */
  readonly movableRadius: number;
}

/** The values from which each parameter is sampled uniformly. */
type Distribution = { readonly [Name in keyof Neighborhood]: readonly Neighborhood[Name][] };

const PUSH_DISTRIBUTION: Distribution = {
  windowLength: [8, 16, 64, 64],
  movableRadius: [0, 0, 5],
  maxWork: [1e6, 1e6, 3e6, 3e6, 10e6],
  branchCount: [2, 6, Infinity],
  isAligned: [false, true],
  heuristicWeight: [1],
  displacementWeight: [0.3, 1, 3, 8],
  obstructionWeight: [0, 2],
  maxDetour: [0, 10],
  maxExcess: [Infinity],
  maxFreePushCount: [1, 3],
  waypointProbability: [0, 0.3],
  minGain: [0, 1, 1, 1],
};

const MOVE_DISTRIBUTION: Distribution = {
  ...PUSH_DISTRIBUTION,
  windowLength: [4, 4, 8, 8, 16, 64],
  maxWork: [0.5e6, 1.5e6, 1.5e6, 4e6],
  branchCount: [2, 2, 6, 6, Infinity],
  isAligned: [false, false, false, true],
  heuristicWeight: [2, 3, 3, 5],
  displacementWeight: [3, 10, 30, 30],
  maxExcess: [0, 0, 0, 2, 2, 6, Infinity],
  waypointProbability: [0, 0, 0, 1],
  minGain: [0],
};

/** The board size for which the distributions give their work. */
const REFERENCE_BOARD_SIZE = 400;
/** A search that branches from every position gets `maxWork` for this many macro moves. */
const REFERENCE_WINDOW_LENGTH = 6;

/** The factor for the work limits on `board`. It grows slower than the area, since a large board has more windows. */
export function getWorkScale(board: Board): number {
  return Math.max(1, Math.sqrt(board.size / REFERENCE_BOARD_SIZE));
}

/** A random window of the route `pushes`, which is not empty, and the parameters of its search. */
export function sampleNeighborhood(
  board: Board,
  pushes: readonly number[],
  metric: Metric,
  random: Random,
): { window: RouteWindow; parameters: SearchParameters } {
  const distribution = metric === "pushesOnly" ? PUSH_DISTRIBUTION : MOVE_DISTRIBUTION;
  const { windowLength, movableRadius, ...parameters } = Object.fromEntries(
    Object.entries(distribution).map(([name, values]) => [name, random.pickItem<unknown>(values)]),
  ) as unknown as Neighborhood;
  const boundaries = listMacroBoundaries(board, pushes);
  const macroCount = boundaries.length - 1;
  const branchCount = Math.min(parameters.branchCount, windowLength, macroCount);
  // Clamping makes the first and last macro moves as likely to be branched from as the others.
  const center = random.sampleInteger(0, macroCount - 1);
  const start = Math.max(0, Math.min(center - (branchCount >> 1), macroCount - branchCount));
  const end = Math.min(start + windowLength, macroCount);
  const maxWork =
    parameters.maxWork * getWorkScale(board) * Math.max(1, branchCount / REFERENCE_WINDOW_LENGTH);
  const centerSquare = pushes[random.sampleInteger(boundaries[center], boundaries[center + 1] - 1)] >> 2;
  const isMovable = (box: number): boolean => board.getManhattanDistance(box, centerSquare) <= movableRadius;
  return {
    window: new RouteWindow(board, pushes, boundaries[start], boundaries[end], isMovable),
    parameters: { ...parameters, maxWork },
  };
}
