/**
 * Breadth-first flood fill for cold paths. Returns the cells in order of distance from `startCells`, and marks them
 * in `visited`; cells that are already marked are skipped. `canEnter` must reject any step that leaves the grid.
 */
export function fillRegion(
  startCells: readonly number[],
  offsets: readonly number[],
  visited: Uint8Array,
  canEnter: (cell: number, origin: number, direction: number) => boolean,
): number[] {
  const cells = startCells.filter((cell) => !visited[cell]);
  for (const cell of cells) visited[cell] = 1;
  for (const origin of cells) {
    for (let direction = 0; direction < offsets.length; direction++) {
      const cell = origin + offsets[direction];
      if (visited[cell] || !canEnter(cell, origin, direction)) continue;
      visited[cell] = 1;
      cells.push(cell);
    }
  }
  return cells;
}
