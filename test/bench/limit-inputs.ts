/** Puzzle texts that are as large as `scale` times the limit, in one dimension each. */
import { REQUEST_LIMITS } from "../../shared/core/limits.ts";

export const LEVEL = "#####\n#@$.#\n#####\n";
/** Leaves room in a body for its other fields. */
const MAX_TEXT_BYTES = REQUEST_LIMITS.maxBytes - 2000;
const STAIR_LENGTH = 6;

/** Repeats `unit` to `scale` times the size of the largest body. */
export function repeatToSize(unit, scale) {
  return unit.repeat(Math.floor((MAX_TEXT_BYTES * scale) / Buffer.byteLength(unit)));
}

export function repeatCases(unit, scale) {
  return unit.repeat(REQUEST_LIMITS.maxCaseCount * scale);
}

/**
 * The box descends a staircase that is part of one cycle with a serpentine corridor, and each turn takes a walk
 * around the whole cycle. At scale 1 the route has 13 million moves.
 */
export function createLongRouteMaze(scale) {
  const side = Math.round(730 * Math.cbrt(scale));
  const stairCount = Math.round(side / 20);
  const grid = Array.from({ length: side }, () => Array(side).fill("#"));
  /** Opens the cells from (`row`, `column`) along each of `legs`, which is a row offset and a column offset. */
  const openPath = (row, column, ...legs) => {
    for (const [rowOffset, columnOffset] of legs) {
      for (let step = 0; step < Math.abs(rowOffset + columnOffset); step++) {
        row += Math.sign(rowOffset);
        column += Math.sign(columnOffset);
        grid[row][column] = ".";
      }
    }
  };
  let corner = 2;
  for (let stair = 0; stair < stairCount; stair++, corner += STAIR_LENGTH) {
    const next = corner + STAIR_LENGTH;
    openPath(corner, corner, [0, STAIR_LENGTH], [STAIR_LENGTH, 0]);
    openPath(corner, next, [-1, 0], [0, 2], [3, 0], [0, -2]);
    openPath(next, next, [0, -1], [2, 0], [0, 3], [-2, 0]);
  }
  openPath(corner, corner, [0, STAIR_LENGTH], [4, 0], [0, side - 1 - corner - STAIR_LENGTH]);
  let row = corner + 4;
  for (; row + 6 < side; row += 4) openPath(row, side - 1, [2, 0], [0, 3 - side], [2, 0], [0, side - 3]);
  openPath(row, side - 1, [2, 0], [0, 1 - side], [-row, 0], [0, 2]);
  [grid[2][2], grid[2][3], grid[corner][corner + STAIR_LENGTH]] = "SBT";
  return `${side} ${side}\n${grid.map((cells) => cells.join("")).join("\n")}\n`;
}

/** A room of 100 × 100 with up to 1,024 boxes. Each is beside its goal or, except one, on it if `isNearlySolved`. */
export function createCrowdedLevel(scale, isNearlySolved = true) {
  const boxCount = Math.round(1023 * scale);
  const rows = Array.from({ length: 96 }, (_, row) => {
    const rowBoxCount = row % 2 ? 0 : Math.max(0, Math.min(32, boxCount - 16 * row));
    return (isNearlySolved ? " * " : " $.").repeat(rowBoxCount);
  });
  const wall = "#".repeat(100);
  return [wall, ...["@ $.", "", ...rows].map((row) => `#${row.padEnd(98)}#`), wall, ""].join("\n");
}

export function createSawMountain(personCount) {
  const points = Array.from({ length: personCount }, (_, index) => `${index + 1} ${index % 2 ? 1 : 900}\n`);
  const people = points.map((_, index) => `1 2 ${index}\n`);
  return `${personCount}\n0 0\n${points.join("")}${personCount + 1} 0\n${people.join("")}`;
}
