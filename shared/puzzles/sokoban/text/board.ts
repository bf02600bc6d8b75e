import type { InputMessage } from "../../../messages/catalog.ts";
import type { Level } from "../types.ts";
import { cropLevel, isGoalSymbol } from "./crop-level.ts";
import { EnclosureFinder, PADDING } from "./enclosure.ts";

export const MAX_SIDE = 100;
export const MAX_BOX_COUNT = 1024;
const PLAYER = /[@+]/;

/** `row` and `column` count from 0. */
export interface BoardError {
  row: number;
  column: number;
  message: InputMessage;
  /** Further rows could close the gap or add the player. */
  isIncomplete?: boolean;
}

/** `lastRow` is the row of the level's bottom wall; any further rows are decoration. */
export type BoardResult = { ok: true; value: Level; lastRow: number } | { ok: false; error: BoardError };

/** Parses `rows` of the XSB symbols `# @ + $ * .` and space. Decoration is dropped, so it changes no hash. */
export function parseBoard(rows: readonly string[]): BoardResult {
  const width = Math.max(0, ...rows.map((row) => row.length)) + 2;
  const symbols = ["", ...rows, ""].map((row) => padRow(row, width)).join("");
  const getRow = (cell: number): number => Math.floor(cell / width) - 1;
  const createFailure = (cell: number, message: InputMessage, isIncomplete = false): BoardResult => ({
    ok: false,
    error: { row: getRow(cell), column: (cell % width) - 1, message, isIncomplete },
  });
  const firstCell = Math.max(width + 1, symbols.search(/[^~ ]/));
  const player = symbols.search(PLAYER);
  const secondOffset = symbols.slice(player + 1).search(PLAYER);
  if (secondOffset >= 0) return createFailure(player + 1 + secondOffset, { id: "secondPlayer" });

  const finder = new EnclosureFinder(symbols, width);
  const playerRegion = player < 0 ? undefined : finder.findPlayerRegion(player);
  if (playerRegion?.gap) return createFailure(playerRegion.gap, { id: "gapInWalls" }, true);
  // An unreachable box or empty goal belongs to the level if walls enclose it, and is decoration otherwise.
  const regions = finder.findRemainingRegions();
  if (!playerRegion)
    return createFailure(firstCell, { id: "noPlayer" }, !regions.length || regions.some(({ gap }) => gap));
  const cells = playerRegion.cells.concat(...regions.map(({ cells, gap }) => (gap ? [] : cells)));
  const level = cropLevel(symbols, width, cells, player, finder.isExterior);
  const boxCount = level.boxes.length;
  const goalCount = cells.reduce((sum, cell) => sum + Number(isGoalSymbol(symbols[cell])), 0);
  if (Math.max(level.rows, level.columns) > MAX_SIDE)
    return createFailure(firstCell, { id: "boardTooLarge", maxSide: MAX_SIDE });
  if (boxCount > MAX_BOX_COUNT)
    return createFailure(firstCell, { id: "tooManyBoxes", boxCount, maxBoxCount: MAX_BOX_COUNT });
  if (boxCount !== goalCount)
    return createFailure(firstCell, { id: "unequalBoxesAndGoals", boxCount, goalCount });
  return {
    ok: true,
    value: level,
    lastRow: getRow(cells.reduce((left, right) => Math.max(left, right))) + 1,
  };
}

/** Replaces the indent with padding, and pads both ends, so that every cell has eight neighbors. */
function padRow(row: string, width: number): string {
  return row
    .trimStart()
    .padStart(row.length + 1, PADDING)
    .padEnd(width, PADDING);
}
