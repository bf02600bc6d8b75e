import type { Format } from "../interfaces.ts";
import { formatHundredths, roundTime } from "./rules.ts";
import type { Mountain, MountainSolution } from "./types.ts";

export const MAX_PERSON_COUNT = 2_000;
/** The product of two coordinates must be exact in a double. */
export const MAX_INPUT_VALUE = 1_000_000;

export const mountainFormat: Format<Mountain, MountainSolution> = {
  serializeCases: (mountains) => `${mountains.map(serializeMountain).join("")}0\n`,
  formatAnswer: (solution, mountain) => formatHundredths(roundTime(mountain, solution).hundredths),
};

function serializeMountain({ outline, people }: Mountain): string {
  const pointLines = outline.map(({ x, y }) => `${x} ${y}\n`).join("");
  const personLines = people.map(({ climb, walk, start }) => `${climb} ${walk} ${start}\n`).join("");
  return `${people.length}\n${pointLines}${personLines}`;
}
