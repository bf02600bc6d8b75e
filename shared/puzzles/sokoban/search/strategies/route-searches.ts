import { BitboardLayout, fitsBitboard } from "../bitboard/layout.ts";
import { SharedTable } from "../bitboard/shared-table.ts";
import { reconstructPushes } from "../optimizer/reconstruction.ts";
import type { SearchBudget } from "../search-budget.ts";
import { type MoveSign, PULL } from "../state/sides.ts";
import type { FessSearch } from "./fess.ts";
import { type MeetOptions, MeetSearch } from "./meet-search.ts";
import type { FessOptions, SearchFactory } from "./search-factory.ts";

/** The fractions of the memory that each FESS, and the shared table with its meet searches, may reserve. */
const MEMORY_FRACTIONS = { fess: 0.4, bitboards: 0.5 };

/** Creates the searches that look for any route, and owns their memory and the table in which they meet. */
export class RouteSearches {
  /** Whether the board allows a shared table, and so a `MeetSearch`. */
  readonly hasBitboards: boolean;
  private readonly bitboardBudget: SearchBudget;
  /** By strategy: its search, unless its construction failed, and its budget. */
  private readonly fessRuns = new Map<object, { budget: SearchBudget; search?: FessSearch }>();
  private cachedTable: SharedTable | undefined;

  constructor(
    private readonly factory: SearchFactory,
    private readonly budget: SearchBudget,
  ) {
    const { board } = factory.forward;
    this.hasBitboards = !board.isVeryLarge && fitsBitboard(board);
    this.bitboardBudget = budget.createShare(MEMORY_FRACTIONS.bitboards);
  }

  /** `strategy` also identifies the search for `discardFess`. */
  createFess(strategy: Readonly<{ sign: MoveSign; options: FessOptions }>, seed: number): FessSearch {
    const budget = this.budget.createShare(MEMORY_FRACTIONS.fess);
    this.fessRuns.set(strategy, { budget });
    const sharedTable = this.hasBitboards ? this.getTable() : undefined;
    const search = this.factory.createFess(strategy.sign, strategy.options, budget, { sharedTable, seed });
    this.fessRuns.set(strategy, { budget, search });
    return search;
  }

  createMeetSearch(options: MeetOptions): MeetSearch {
    const directions = [this.factory.forward, this.factory.getDirection(PULL)];
    return new MeetSearch(directions, options, this.getTable(), this.bitboardBudget);
  }

  /** Whether there is a route. If two searches have met in the shared table, records theirs. */
  collectRoute(): boolean {
    const { forward, intersection } = this.factory;
    const path = this.cachedTable?.path;
    if (path && !intersection.path)
      intersection.recordRoute(reconstructPushes(forward, path, this.budget).length, true, path);
    return intersection.path !== undefined;
  }

  /** Restarts the meet searches, which keep their arrays. */
  clearTable(): void {
    this.cachedTable?.clearNodes();
  }

  discardSearches(): void {
    for (const strategy of this.fessRuns.keys()) this.discardFess(strategy);
    this.cachedTable = undefined;
    this.bitboardBudget.releaseMemory();
  }

  discardFess(strategy: object): void {
    const run = this.fessRuns.get(strategy);
    if (run?.search) this.factory.intersection.removeSearch(run.search);
    run?.budget.releaseMemory();
    this.fessRuns.delete(strategy);
  }

  private getTable(): SharedTable {
    const { factory } = this;
    this.cachedTable ??= new SharedTable(
      new BitboardLayout(factory.forward, factory.getDirection(PULL)),
      this.bitboardBudget,
    );
    return this.cachedTable;
  }
}
