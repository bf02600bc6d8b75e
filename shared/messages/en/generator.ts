import { formatInteger } from "../formatting.ts";

/** What each generator style produces. */
export const STYLE_MESSAGES = {
  impossibleCase: () => "No route exists",

  tinyMaze: () => "At most 4 × 4, where the box must turn",
  randomMaze: () => "Up to 30% walls, solvable in three pushes or more",
  tiesMaze: () => "Open floors, where many routes are equally good",
  doorwayMaze: () => "The box must cross a cell twice",
  windingMaze: () => "Long walks between pushes, found by hill climbing",
  largestMaze: () => "20 × 20, with several turns",

  tinyWarehouse: () => "At most 4 × 4, with a topple",
  randomWarehouse: () => "Solvable with two topples or more",
  windingWarehouse: () => "Long routes on boards of any density, found by hill climbing",
  largestWarehouse: () => "8 × 8, with four topples or more",
  crowdedWarehouse: () => "8 × 8, with very many states",

  tinyMountain: () => "Up to three people, and small numbers",
  randomMountain: () => "Any size and any numbers",
  endsMountain: () => "Steep sides from x = 0, so that feet fall at the ends of their range",
  grazingMountain: () => "Collinear points, so that climbs touch the outline",
  tiesMountain: () => "Identical people, and a sawtooth outline",
  sightlineMountain: () => "Large coordinates, and a point on or barely off the best climb",
  slowMountain: () => "Slow people, so that times pass 1,000 and the assignment matters",
  largestMountain: () => "100 people",

  tinyLevel: () => "One or two boxes in a small room",
  randomLevel: () => "A few boxes, with scattered goals",
  storeroomLevel: () => "The goals lie together, so the order of packing matters",
  largestLevel: () => "Many boxes and a storeroom",
};

/** The limits on the home page's random puzzle. */
export const GENERATOR_MESSAGES = {
  countTooLarge: (maxCount: number) => `The count must be at most ${formatInteger(maxCount)}.`,
  textTooLarge: (maxBytes: number) =>
    `That makes more than ${formatInteger(maxBytes)} bytes; lower the count or the size.`,
};
