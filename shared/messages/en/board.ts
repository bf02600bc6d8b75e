import { formatInteger } from "../formatting.ts";
import type { Coordinates } from "../parameters.ts";
import { formatCell, formatCount } from "./phrases.ts";

const PIECE_NAMES = { box: "the box", anyBox: "a box", agent: "the agent" };

/** The text in and around a drawing. */
export const BOARD_MESSAGES = {
  puzzleNames: {
    boxes: "Pushing Boxes",
    warehouse: "The Warehouse",
    mountain: "Mysterious Mountain",
    sokoban: "Sokoban",
  },
  sentences: (...sentences: (string | undefined)[]) => sentences.filter(Boolean).join(" "),
  namedSize: (name: string, size: string) => `${name}, ${size}`,
  mountainSize: (personCount: number) =>
    personCount === 1 ? "1 person" : `${formatInteger(personCount)} people`,
  levelSize: (rows: number, columns: number, boxCount: number) =>
    `${rows} × ${columns}, ${formatCount(boxCount, "box")}`,
  invalidCase: "invalid case",
  invalidCaseText: "The invalid case's text",
  excerpt: (shownLength: number, length: number) =>
    `The first ${formatInteger(shownLength)} of ${formatInteger(length)} characters.`,
  shading: (piece: keyof typeof PIECE_NAMES, isComplete: boolean) =>
    `Shaded: ${isComplete ? "everywhere" : "some of the cells"} that ${PIECE_NAMES[piece]} can get to.`,
  viewport: (center: Coordinates) => `The part round ${formatCell(center)}.`,
  peopleOmitted: (drawnCount: number) => `Only ${drawnCount} of the people are drawn.`,
  lastArrival: "last",
  timeAxisLegend: "thin: walking, thick: climbing",
};

export type BoardMessages = typeof BOARD_MESSAGES;
