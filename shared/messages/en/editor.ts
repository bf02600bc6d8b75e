import { formatInteger } from "../formatting.ts";
import { formatCount } from "./phrases.ts";

const MAZE_MARKER_NAMES = { player: "walker", box: "box", target: "target" };

/** Edit mode, and each puzzle's editor. */
export const EDITOR_MESSAGES = {
  caseText: "This case's text",
  noBoard: "The text has no board that can be drawn.",
  noBoardToChange: "The text has no board to change. Correct it first.",
  severalCases: "Edit one case at a time.",
  draftHeadline: "Not a puzzle yet",
  invalidDraft: "The answer follows once it is.",
  incompleteDraft: (missingPieces: string[]) =>
    `It still needs ${new Intl.ListFormat("en-GB").format(missingPieces)}.`,

  // Any grid
  wall: "Wall",
  floor: "Floor",
  box: "Box",
  resizeActions: {
    wider: "Wider",
    narrower: "Narrower",
    taller: "Taller",
    shorter: "Shorter",
    larger: "Larger",
    smaller: "Smaller",
  },
  cellUnchanged: "Nothing changed: that is already drawn there.",
  outsideBoard: "That is outside the board.",
  pieceOnEdge: "That would remove a piece. Move it away from the edge first.",

  boxes: {
    instructions: "Pick a tool, then click or drag on the maze.",
    player: "Walker",
    target: "Target",
    missingMarker: (marker: keyof typeof MAZE_MARKER_NAMES) => `a ${MAZE_MARKER_NAMES[marker]}`,
    cellOccupied: (marker: keyof typeof MAZE_MARKER_NAMES) =>
      `The ${MAZE_MARKER_NAMES[marker]} is on that cell. Move it first.`,
    tooSmall: "A maze has at least one row and one column.",
    tooLarge: (maxCellCount: number) => `A maze has at most ${formatInteger(maxCellCount)} cells.`,
  },
  warehouse: {
    instructions:
      "Pick a tool, then click or drag on the board. Type other heights, from 1 to 9, in the text.",
    crate: (height: number) => `Crate ${height}`,
    agent: "Agent",
    exit: "Exit",
    missingExit: "an exit",
    exitOnCell: "The exit is on that cell. Move it first.",
    agentOnCell: "The agent needs a crate to stand on. Move the agent first.",
    tooLarge: (maxSize: number) => `A warehouse is at most ${maxSize} × ${maxSize}.`,
  },
  mountain: {
    instructions: "Drag the points of the outline, and the people. Type their speeds in the text.",
    move: "Move",
    addPerson: "Add a person",
    removePerson: "Remove a person",
    unchanged: "Nothing changed: drag a point or a person. A point stays between its neighbours.",
    noRoomForPoint: "There is no room for another point. Move two points apart first.",
    tooSmall: "A mountain has at least one person.",
    tooLarge: (maxPersonCount: number) => `A mountain has at most ${formatInteger(maxPersonCount)} people.`,
  },
  sokoban: {
    instructions: "Pick a tool, then click or drag on the level. Click a box or a goal again to remove it.",
    player: "Player",
    goal: "Goal",
    missingPlayer: "a player",
    missingPieces: (piece: "box" | "goal", missingCount: number, presentCount: number) => {
      if (presentCount > 0) return formatCount(missingCount, `more ${piece}`);
      return missingCount === 1 ? `a ${piece}` : formatCount(missingCount, piece);
    },
    playerOnCell: "The player is on that cell. Move the player first.",
    boxOnCell: "A box is on that cell. Remove it first.",
    borderCell: "The outermost cells are for walls. Wider and Taller make more room.",
    tooSmall: (minSide: number) => `A level is at least ${minSide} × ${minSide}.`,
    tooLarge: (maxSide: number) => `A level is at most ${maxSide} × ${maxSide}.`,
  },
};

export type ResizeAction = keyof typeof EDITOR_MESSAGES.resizeActions;
