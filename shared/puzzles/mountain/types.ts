export interface Point {
  readonly x: number;
  readonly y: number;
}

/** A climbing speed, a walking speed, and the x coordinate at which the person starts. */
export interface Person {
  readonly climb: number;
  readonly walk: number;
  readonly start: number;
}

export interface Mountain {
  /** In ascending x: one peak for each person, and a point on the ground at either end. */
  readonly outline: readonly Point[];
  readonly people: readonly Person[];
}

export interface Climber {
  /** An index into the outline, so peaks count from 1. */
  peak: number;
  /** The x coordinate at which the climb leaves the ground. */
  foot: number;
  time: number;
}

export interface MountainSolution {
  /** The latest arrival time. */
  time: number;
  /** One for each person, in input order. */
  climbers: Climber[];
}
