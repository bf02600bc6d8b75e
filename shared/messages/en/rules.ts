import type { Coordinates } from "../parameters.ts";
import { formatCell } from "./phrases.ts";

/** Why a move is illegal. Each is a clause that follows "Move 3 is illegal:". */
export const RULE_MESSAGES = {
  unknownLetter: ({ letters }: { letters: string }) => `it is not one of ${letters}`,

  walkOffGrid: () => "it leaves the grid",
  walkIntoWall: (cell: Coordinates) => `it walks into the wall at ${formatCell(cell)}`,
  walkIntoBox: (cell: Coordinates) => `it is written as a walk, but ${formatCell(cell)} has a box`,
  pushWithoutBox: (cell: Coordinates) => `it is written as a push, but ${formatCell(cell)} has no box`,
  pushOffGrid: () => "it pushes the box off the grid",
  pushIntoWall: (cell: Coordinates) => `it pushes the box into the wall at ${formatCell(cell)}`,
  pushIntoBox: (cell: Coordinates) => `it pushes the box into another at ${formatCell(cell)}`,

  walkOffBoard: () => "it leaves the board",
  walkOntoFloor: (cell: Coordinates) => `${formatCell(cell)} has no crate to walk on`,
  toppleFixedCrate: () => "the crate underfoot cannot topple",
  toppleOffBoard: () => "the crate would fall off the board",
  toppleOntoCrate: (cell: Coordinates) => `the crate would fall on another at ${formatCell(cell)}`,
};
