import type { Climber, MountainSolution } from "./types.ts";

/** The climbers with the latest arrival first. Equal times keep their input order. */
export function rankClimbers({ climbers }: MountainSolution): { personIndex: number; climber: Climber }[] {
  return climbers
    .map((climber, personIndex) => ({ personIndex, climber }))
    .sort((first, second) => second.climber.time - first.climber.time);
}
