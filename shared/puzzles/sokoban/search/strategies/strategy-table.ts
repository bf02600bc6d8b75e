import { type MoveSign, PULL, PUSH } from "../state/sides.ts";
import type { MeetOptions } from "./meet-search.ts";
import { DISTANCE, EXCLUSIVE, type FessOptions, MOBILITY } from "./search-factory.ts";

/** A* and the gap search can prove a route optimal. FESS and the meet search only look for a route. */
type Algorithm =
  | { readonly kind: "aStar"; readonly sign: MoveSign }
  | { readonly kind: "gap" }
  | { readonly kind: "fess"; readonly sign: MoveSign; readonly options: FessOptions }
  | { readonly kind: "meet"; readonly options: MeetOptions };

export type Strategy = Algorithm & {
  /** Its relative share of the work. On a small level, several searches of one kind would be redundant. */
  readonly shares: readonly [smallLevel: number, largeLevel: number];
  /** Its initial virtual time. The search is constructed when it is first scheduled. */
  readonly delay: number;
};

const RETARGETING: MeetOptions = { corralFeature: "count", isInformed: true, roundWork: 20e6 };
const BREADTH: MeetOptions = { corralFeature: "area", isInformed: false, roundWork: Infinity };

/**
 * A search's run time on a level has high variance, so a diverse portfolio outperforms its best member. Threads take
 * the strategies in turn, so with two of them one has the forward FESS searches and the other the meet searches.
 */
export const STRATEGIES: readonly Strategy[] = [
  { kind: "aStar", sign: PUSH, shares: [1, 1], delay: 0 },
  { kind: "aStar", sign: PULL, shares: [1, 1], delay: 2e5 },
  { kind: "fess", sign: PUSH, options: MOBILITY, shares: [1, 4], delay: 1e6 },
  { kind: "meet", options: RETARGETING, shares: [5, 5], delay: 2e6 },
  { kind: "fess", sign: PUSH, options: DISTANCE, shares: [4.5, 2.5], delay: 3e6 },
  { kind: "meet", options: BREADTH, shares: [3, 2.5], delay: 10e6 },
  { kind: "fess", sign: PUSH, options: EXCLUSIVE, shares: [0.3, 1], delay: 20e6 },
  { kind: "fess", sign: PULL, options: DISTANCE, shares: [1, 1], delay: 10e6 },
];

/** Joins A* once there is a route. Its `delay` counts from then. */
export const GAP_STRATEGY: Strategy = { kind: "gap", shares: [2, 6], delay: 5e5 };
