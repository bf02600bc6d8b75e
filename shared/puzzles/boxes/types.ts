/** A maze, or any position reached in one. A cell is `row * columns + column`, counted from 0. */
export interface Maze {
  readonly rows: number;
  readonly columns: number;
  /** 1 for a wall and 0 for floor. */
  readonly walls: Uint8Array;
  readonly player: number;
  readonly box: number;
  readonly target: number;
}

export interface MazeSolution {
  /** `nsew` are walks and `NSEW` are pushes. */
  route: string;
  pushes: number;
  moves: number;
}
