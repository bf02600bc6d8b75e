import { BoardLayout, createBoard, MAX_BOARD_BITS } from "./board-layout.ts";
import { DeadMovePruner } from "./dead-move-pruner.ts";
import { createCellSet } from "./grid-geometry.ts";
import type { PatternBuffers } from "./pattern-database.ts";
import { RelaxedReachability } from "./relaxed-reachability.ts";
import { WalkSearch } from "./walk-search.ts";

/** The fixed-size scratch memory that a solver reuses across cases. It retains no search's tables. */
export class Workspace {
  readonly layout = new BoardLayout();
  readonly relaxation = new RelaxedReachability(this.layout);
  readonly pruner = new DeadMovePruner(this.layout, this.relaxation);
  readonly walk = new WalkSearch(this.layout);
  readonly board = createBoard();
  readonly nextBoard = createBoard();
  readonly abstractBoard = createBoard();
  readonly region = createCellSet();
  readonly frontier = createCellSet();
  readonly topples = new Uint16Array(MAX_BOARD_BITS);
  /** Allocated at the first refinement, which most solvers never reach. */
  patternBuffers: PatternBuffers | undefined;
}
