import { expect, test } from "vitest";
import { listSymmetries } from "../../../shared/algorithms/grid-symmetries.ts";

test("lists the eight rotations and reflections, and moves a marker with its cell", () => {
  const grids = listSymmetries({
    rows: 2,
    columns: 3,
    cells: Uint8Array.of(1, 2, 3, 4, 5, 6),
    markerCells: [1],
  });
  expect(grids.map(({ rows, cells }) => `${rows}:${cells.join("")}`).sort()).toEqual([
    "2:123456",
    "2:321654",
    "2:456123",
    "2:654321",
    "3:142536",
    "3:362514",
    "3:415263",
    "3:635241",
  ]);
  expect(grids.map(({ cells, markerCells }) => cells[markerCells[0]])).toEqual(Array(8).fill(2));
});
