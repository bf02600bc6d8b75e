import { type BestFirstOptions, BestFirstSearch } from "../bitboard/best-first-search.ts";
import { OpenList } from "../bitboard/open-list.ts";
import type { SharedTable } from "../bitboard/shared-table.ts";
import { computeTargetWeights } from "../bitboard/target-weights.ts";
import type { SearchBudget } from "../search-budget.ts";
import { Board, type Position } from "../state/board.ts";
import { SearchDirection } from "../state/search-direction.ts";
import { PUSH } from "../state/sides.ts";
import { NO_NODE } from "../state/transposition-table.ts";

export interface MeetOptions extends BestFirstOptions {
  /** The work of the first round. `Infinity` for a single round. */
  readonly roundWork: number;
}

const ROUND_GROWTH = 1.2;
const TURN_WORK = 5e4;

/**
 * A forward and a backward best-first search that take turns. Left alone they tend to pass each other, so they run
 * in rounds: each starts again from its roots and its best node, with the other's best node as its target.
 */
export class MeetSearch {
  private readonly flag: number;
  private readonly openLists: OpenList[];
  private readonly roundBudget: SearchBudget;
  private searches: BestFirstSearch[] = [];
  /** The table's `clearCount` when the first round started. It is also the seed, so that no attempt is repeated. */
  private clearCount = -1;
  private roundWork = 0;
  private turn = 0;

  /** `directions` are forward and backward. */
  constructor(
    private readonly directions: readonly SearchDirection[],
    private readonly options: MeetOptions,
    private readonly table: SharedTable,
    private readonly budget: SearchBudget,
  ) {
    this.openLists = directions.map(({ targets }) => new OpenList(targets.length, budget));
    this.flag = table.allocateFlag();
    this.roundBudget = budget.createShare(1);
  }

  /** Runs one turn. Returns false if it proves that no route exists. After an interruption, clear the table. */
  runStep(): boolean {
    const { budget, table } = this;
    if (this.clearCount !== table.clearCount) {
      this.clearCount = table.clearCount;
      this.startRound(this.options.roundWork, []);
    } else if (this.turn * TURN_WORK >= this.roundWork) {
      const bestPositions = this.searches.map(({ bestNode }) =>
        bestNode === NO_NODE ? undefined : table.getPosition(bestNode),
      );
      table.clearFlag(this.flag);
      this.startRound(this.roundWork * ROUND_GROWTH, bestPositions);
    }
    const search = this.searches[this.turn++ % 2];
    const workLimit = budget.consumedWork + TURN_WORK;
    while (budget.consumedWork < workLimit && !table.path) if (!search.runStep()) return false;
    return true;
  }

  private startRound(roundWork: number, bestPositions: (Position | undefined)[]): void {
    const { table, roundBudget, options, flag } = this;
    this.roundWork = roundWork;
    this.turn = 0;
    roundBudget.releaseMemory();
    this.searches = this.directions.map((direction, index) => {
      const target = bestPositions[1 - index];
      const aimed = target ? retargetDirection(direction, target, roundBudget) : direction;
      const weights = computeTargetWeights(table.layout, aimed, this.clearCount, roundBudget);
      const search = new BestFirstSearch(
        direction,
        weights,
        options,
        table,
        flag,
        this.openLists[index],
        roundBudget,
      );
      for (const start of [...direction.roots, bestPositions[index]]) if (start) search.addStart(start);
      return search;
    });
  }
}

/** The direction that has the roots of `direction`, and the boxes of `target` as its targets. */
function retargetDirection(
  { board, sign }: SearchDirection,
  target: Position,
  budget: SearchBudget,
): SearchDirection {
  const { width, floor, goals, start } = board;
  const aimedBoard =
    sign === PUSH ? new Board(width, floor, target.boxes, start) : new Board(width, floor, goals, target);
  return new SearchDirection(aimedBoard, sign, budget);
}
