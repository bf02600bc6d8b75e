import { parseBoard } from "./text/board.ts";
import { serializeBoard } from "./text/serialize-board.ts";
import { FLOOR, GOAL, type Level, WALL } from "./types.ts";

export function* shrinkLevel(level: Level): Iterable<Level> {
  for (const rows of generateCandidates(level)) {
    const result = parseBoard(rows);
    if (result.ok) yield result.value;
  }
}

/** Removes a row, a column, or a box and a goal, or turns a floor cell into a wall. A candidate may be invalid. */
function* generateCandidates(level: Level): Iterable<string[]> {
  const { terrain, boxes, player } = level;
  const rows = serializeBoard(level);
  for (let row = 1; row < level.rows - 1; row++) yield rows.toSpliced(row, 1);
  for (let column = 1; column < level.columns - 1; column++) {
    yield rows.map((row) => row.slice(0, column) + row.slice(column + 1));
  }
  for (const [cell, tile] of terrain.entries()) {
    if (tile === GOAL && boxes.length > 1) {
      const withoutGoal = { ...level, terrain: terrain.with(cell, FLOOR) };
      for (const index of boxes.keys())
        yield serializeBoard({ ...withoutGoal, boxes: boxes.toSpliced(index, 1) });
    } else if (tile === FLOOR && cell !== player && !boxes.includes(cell)) {
      yield serializeBoard({ ...level, terrain: terrain.with(cell, WALL) });
    }
  }
}
