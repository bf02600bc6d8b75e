import { type InvalidCase, isInvalidCase } from "../../core/diagnostic.ts";
import type { Format } from "../interfaces.ts";
import { serializeBoard } from "./text/serialize-board.ts";
import type { Level, LevelSolution } from "./types.ts";

/** A `.sok` comment. The lines below it, up to an empty line or a title field, are one level whatever they contain. */
export const INVALID_LEVEL_MARKER = ":: Invalid level";

export const sokobanFormat: Format<Level, LevelSolution> = {
  heading: "Level",
  hasFreeLayout: true,
  serializeCases: (levels) => levels.map(serializeLevel).join("\n"),
  formatAnswer: ({ route }) => route,
  getTitle: ({ title }) => title,
};

export function serializeLevel(level: Level | InvalidCase): string {
  const titleLine = level.title === undefined ? "" : `Title: ${level.title}\n`;
  if (isInvalidCase(level)) return `${INVALID_LEVEL_MARKER}\n${level.text}${titleLine}`;
  // An empty row is written as a dash, since an empty line would end the board.
  const rows = serializeBoard(level).map((row) => `${row.trimEnd() || "-"}\n`);
  return rows.join("") + titleLine;
}
