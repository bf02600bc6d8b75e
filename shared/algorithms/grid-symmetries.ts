import type { MarkedGrid } from "./grid-reductions.ts";

/** The eight rotations and reflections of `grid`, starting with `grid` itself. */
export function listSymmetries(grid: MarkedGrid): MarkedGrid[] {
  const grids = [grid];
  for (let index = 0; index < 7; index++) grids.push((index % 2 ? reverseRows : transposeGrid)(grids[index]));
  return grids;
}

function transposeGrid(grid: MarkedGrid): MarkedGrid {
  const { rows, columns } = grid;
  return { ...permuteCells(grid, (row, column) => column * rows + row), rows: columns, columns: rows };
}

function reverseRows(grid: MarkedGrid): MarkedGrid {
  return permuteCells(grid, (row, column) => (grid.rows - 1 - row) * grid.columns + column);
}

function permuteCells(grid: MarkedGrid, getIndex: (row: number, column: number) => number): MarkedGrid {
  const mapCell = (cell: number): number => getIndex(Math.floor(cell / grid.columns), cell % grid.columns);
  const cells = new Uint8Array(grid.cells.length);
  for (const [cell, value] of grid.cells.entries()) cells[mapCell(cell)] = value;
  return { ...grid, cells, markerCells: grid.markerCells.map(mapCell) };
}
