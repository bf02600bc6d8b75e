/** One bit for each advisor. Of the moves with that bit, the best that is not a deadlock gets weight 0. */
export const ADVISOR = {
  /** Advances the packing order. */
  packing: 1,
  /** Reduces the number of regions. */
  connectivity: 2,
  /** Unblocks a link between rooms. */
  roomConnectivity: 4,
  /** Reduces the hotspot score. */
  hotspot: 8,
  /** Reduces the number of out-of-plan boxes. */
  outOfPlan: 16,
  /** Moves a box closer to a target, without adding a region or blocking a link. */
  distance: 32,
} as const;

export const ALL_ADVISORS = 2 * ADVISOR.distance - 1;
