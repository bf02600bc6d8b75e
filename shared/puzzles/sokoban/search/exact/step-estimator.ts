import type { Board } from "../state/board.ts";

/**
 * A consistent lower bound on the steps between a position and any of some target positions. The *offset* of a
 * position is the player's coordinates minus the sum of the boxes' coordinates. A push leaves it unchanged and a step
 * changes it by one, so the bound is its Manhattan distance from the bounding box of the targets' offsets.
 */
export class StepEstimator {
  private readonly width: number;
  private readonly minRow: number;
  private readonly maxRow: number;
  private readonly minColumn: number;
  private readonly maxColumn: number;
  /** The sums of the coordinates of the current boxes. */
  private rowSum = 0;
  private columnSum = 0;

  /** The targets have `boxes`, and the player on any of `players`, which is not empty. */
  constructor({ width }: Board, boxes: Uint16Array, players: readonly number[]) {
    this.width = width;
    this.setBoxes(boxes);
    const rows = players.map((player) => ((player / width) | 0) - this.rowSum);
    const columns = players.map((player) => (player % width) - this.columnSum);
    this.minRow = Math.min(...rows);
    this.maxRow = Math.max(...rows);
    this.minColumn = Math.min(...columns);
    this.maxColumn = Math.max(...columns);
  }

  setBoxes(boxes: Uint16Array): void {
    let squareSum = 0;
    let rowSum = 0;
    for (let index = 0; index < boxes.length; index++) {
      squareSum += boxes[index];
      rowSum += (boxes[index] / this.width) | 0;
    }
    this.rowSum = rowSum;
    this.columnSum = squareSum - rowSum * this.width;
  }

  /** The bound for the current boxes and `player`, and for every position that pushes alone lead to or from. */
  estimateSteps(player: number): number {
    const playerRow = (player / this.width) | 0;
    const row = playerRow - this.rowSum;
    const column = player - playerRow * this.width - this.columnSum;
    return (
      Math.max(0, this.minRow - row, row - this.maxRow) +
      Math.max(0, this.minColumn - column, column - this.maxColumn)
    );
  }
}

/** The squares on which the last push of a route can leave the player. */
export function listFinalSquares({ goals, offsets, floor, isGoal }: Board): number[] {
  const squares = new Set<number>();
  for (const goal of goals) {
    for (const offset of offsets) {
      const square = goal + offset;
      if (floor[square] && !isGoal[square] && floor[square + offset]) squares.add(square);
    }
  }
  return [...squares];
}

/** A lower bound on the steps of every route of `board` that has a push. */
export function estimateRouteSteps(board: Board): number {
  const finalSquares = listFinalSquares(board);
  if (finalSquares.length === 0) return 0;
  const estimator = new StepEstimator(board, board.goals, finalSquares);
  estimator.setBoxes(board.start.boxes);
  return estimator.estimateSteps(board.start.player);
}
