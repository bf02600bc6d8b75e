import type { Objective } from "../../../../core/outcome.ts";

/** A cost is `first * MEASURE_RANGE + second`, so numeric order is the objective's lexicographic order. */
export const MEASURE_RANGE = 2 ** 26;
/** A push adds one to both measures. */
export const PUSH_COST = MEASURE_RANGE + 1;
/** The cost of a step, a move that is not a push. */
export const STEP_COSTS: Readonly<Record<Objective, number>> = { pushes: 1, moves: MEASURE_RANGE };
