import { getLowestBitIndex } from "../../../../algorithms/bits.ts";
import type { SearchBudget } from "../search-budget.ts";
import { NO_SQUARE } from "../state/board.ts";
import { OccupancyGrid } from "../state/occupancy-grid.ts";
import type { BoxSet } from "./box-set.ts";
import { INFINITE_COST } from "./reduced-costs.ts";
import { getEnteredSquare, type Relaxation } from "./relaxation.ts";

/** Finds the boxes that prevent a move which would be legal if only a subset, the core, were on the board. */
export class BlockerFinder {
  /** After `findBlockers`: the position with only the core. */
  readonly coreGrid: OccupancyGrid;
  /** After `findBlockers` returns 0: the minimum cost of the moves that exceed `slack`. */
  minExcessCost = 0;
  private readonly grid: OccupancyGrid;
  private readonly queue: Uint16Array;

  constructor(
    private readonly relaxation: Relaxation,
    private readonly boxes: BoxSet,
    private readonly budget: SearchBudget,
  ) {
    this.coreGrid = new OccupancyGrid(relaxation.board);
    this.grid = new OccupancyGrid(relaxation.board);
    this.queue = new Uint16Array(relaxation.board.size);
  }

  /**
   * Returns the mask of the boxes that block one move of `core` within `slack`, or 0 if there is no such move.
   * `searchedSides` has a mask for each box; it must cover all such moves that are legal among `mask`.
   */
  findBlockers(mask: number, core: number, player: number, slack: number, searchedSides: Uint8Array): number {
    const { coreGrid, boxes } = this;
    const { costs, sign, board } = this.relaxation;
    const coreSquares = boxes.listSquares(core);
    coreGrid.loadPosition(coreSquares, player);
    this.budget.chargeWork(coreGrid.region.work + 25 * coreSquares.length);
    this.minExcessCost = INFINITE_COST;
    let unreachable = NO_SQUARE;
    for (let rest = core; rest !== 0; rest &= rest - 1) {
      const index = getLowestBitIndex(rest);
      const from = boxes.squares[index];
      for (let sides = coreGrid.getReachableSides(from) & ~searchedSides[index]; sides; sides &= sides - 1) {
        const side = getLowestBitIndex(sides);
        const offset = board.offsets[side];
        const cost = costs[4 * from + side];
        const playerSquare = from + offset;
        const entered = getEnteredSquare(sign, from, offset);
        if (cost === INFINITE_COST || !coreGrid.free[entered]) continue;
        if (cost > slack) this.minExcessCost = Math.min(this.minExcessCost, cost);
        else if (boxes.bits[entered] & mask) return boxes.bits[entered];
        else if (boxes.bits[playerSquare] & mask) return boxes.bits[playerSquare];
        else unreachable = playerSquare;
      }
    }
    return unreachable === NO_SQUARE ? 0 : this.findCut(mask, player, unreachable);
  }

  /** The boxes outside the core, on the boundary of the player's region, that separate it from `target`. */
  private findCut(mask: number, player: number, target: number): number {
    const { grid, queue, boxes } = this;
    const unvisited = this.coreGrid.free;
    grid.loadPosition(boxes.listSquares(mask), player);
    let cut = 0;
    let count = 1;
    queue[0] = target;
    unvisited[target] = 0;
    for (let head = 0; head < count; head++) {
      for (let side = 0; side < 4; side++) {
        const square = queue[head] + grid.board.offsets[side];
        if (!unvisited[square]) continue;
        unvisited[square] = 0;
        if (!grid.free[square] && grid.getReachableSides(square)) cut |= boxes.bits[square];
        else queue[count++] = square;
      }
    }
    this.budget.chargeWork(50 + grid.region.work + 15 * count);
    return cut;
  }
}
