// The four sides of a square are numbered clockwise from the top. A side mask has one bit for each.

export const ALL_SIDES = 15;

/** A box moves by its sign times the offset of the player's side, and the player stays on that side. */
export type MoveSign = typeof PUSH | typeof PULL;
export const PUSH = -1;
export const PULL = 1;
