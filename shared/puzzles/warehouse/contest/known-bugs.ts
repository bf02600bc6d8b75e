/** Imitations of buggy programs: breadth-first searches with a wrong rule for toppling. */
import { searchStates } from "../../../algorithms/state-search.ts";
import { COMPASS_LETTERS } from "../../../core/grid.ts";
import { IMPOSSIBLE_ANSWER } from "../../../core/output.ts";
import { listSuccessors } from "../../../core/rules.ts";
import type { BugDescription } from "../../../messages/catalog.ts";
import type { KnownBug } from "../../interfaces.ts";
import { getPositionKey, TOPPLE_LETTERS, warehouseRules } from "../rules.ts";
import type { Warehouse, WarehouseSolution } from "../types.ts";

const WORK_PER_STATE = 2_000;
const WORK_PER_CELL = 60;

/** `isFalling` marks the state between the two steps that a bug charges for a topple. */
type State = Warehouse & { isFalling?: boolean };

const listWalks = (position: Warehouse): State[] => listSuccessors(warehouseRules, position, COMPASS_LETTERS);
const listTopples = (position: Warehouse): State[] =>
  listSuccessors(warehouseRules, position, TOPPLE_LETTERS);

export const WAREHOUSE_BUGS: readonly KnownBug<Warehouse, WarehouseSolution>[] = [
  // No topple can directly follow another or land on the exit, so each merges with the walk after it.
  defineBug({ id: "freeTopple" }, (state) => [state, ...listTopples(state)].flatMap(listWalks)),
  defineBug({ id: "toppleCountedTwice" }, (state) =>
    state.isFalling
      ? [{ ...state, isFalling: false }]
      : [...listWalks(state), ...listTopples(state).map((next) => ({ ...next, isFalling: true }))],
  ),
  defineBug({ id: "toppledCellKept" }, (state) => [
    ...listWalks(state),
    ...listTopples(state).map((next) => ({ ...next, heights: next.heights.with(state.agent, 1) })),
  ]),
];

function defineBug(
  description: BugDescription,
  listSteps: (state: State) => State[],
): KnownBug<Warehouse, WarehouseSolution> {
  return {
    description,
    canProduce(start, answer, _expected, budget) {
      const workPerState = WORK_PER_STATE + start.heights.length * WORK_PER_CELL;
      const space = {
        getKey: (state: State) => (state.isFalling ? "falling" : "") + getPositionKey(state),
        getSuccessors: (state: State) => (budget.consumeWork(workPerState) ? listSteps(state) : []),
      };
      const { goal } = searchStates<State>(start, space, warehouseRules.isSolved);
      return answer === String(goal?.depth ?? IMPOSSIBLE_ANSWER);
    },
  };
}
