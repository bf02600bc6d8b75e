import { formatInteger } from "../formatting.ts";
import type { Status } from "../parameters.ts";

function formatAlternatives(names: string[]): string {
  return `${names.slice(0, -1).join(", ")} or ${names.at(-1)}`;
}

/** The pages that the server and the build render. */
export const PAGE_MESSAGES = {
  /** The label of the switch to this language, which the other languages' pages show. */
  languageName: "English",
  navigation: { label: "Site", newPuzzle: "New puzzle", gallery: "Gallery" },

  home: {
    title: "Legwork: paste a puzzle, get the best answer",
    description: (names: string[]) =>
      `Solves ${formatAlternatives(names)}, replays the answer, and gives you a link to share.`,
    heading: "Paste a puzzle. Watch its best answer.",
    lead: (names: string[]) => `${formatAlternatives(names)}: one case or a whole contest file.`,
    input: "Puzzle text",
    placeholder: (example: string) => `Paste or drop a file, like:\n\n${example}`,
    inputOmitted: "The text is too long to repeat here. Go back to correct it.",
    kind: "Kind of puzzle",
    detectKind: "Detect the kind",
    solve: "Solve",
    check: "Check my output",
    openFile: "Open a file",
    pickFile: "Or pick a file",
    random: "Random puzzle",
    clear: "Clear",
    restore: "Restore my text",
    command: "The same from a terminal",
    solvedExample: "A solved example",
    previewCaption: "Your puzzle is drawn here as you type.",
  },
  options: {
    random: "Count, size and style of a random puzzle",
    count: "Count",
    size: "Size",
    automaticSize: "Auto",
    sizeHelp: "The size is the side of a board, or the number of people.",
    style: "Style",
    defaultStyle: "Default",
    objective: "Sokoban objective",
    objectives: { pushes: "Fewest pushes, then moves", moves: "Fewest moves, then pushes" },
    alphabet: "Sokoban in another alphabet",
    symbols: "Symbols",
    symbolsHelp: "Seven characters: wall, floor, goal, box, box on goal, player, player on goal.",
    noStorage: "Store nothing",
    shortLink: "Make a short link",
    storageHelp:
      "The answer is cached for 30 days. The puzzle is kept, for good, only behind a short link, which long puzzles get. Store nothing turns off both.",
    newBoard: "Or draw on an empty board",
  },
  gallery: {
    label: "The puzzles",
    sources: {
      boxes: "UVa 589, POJ 1475, AcWing 174",
      warehouse: "POJ 2946, UVALive 3528, SPOJ WARE",
      mountain: "UVa 10122, ZOJ 1231",
      sokoban: "XSB, SOK and SLC levels and collections",
    },
    examples: {
      thereAndBack: "There and back",
      longWayRound: "The long way round",
      soNear: "So near",
      roundabout: "Roundabout",
      grandTour: "Grand tour",
      oneCrateShort: "One crate short",
      twinPeaks: "Twin peaks",
      ridge: "The ridge",
      spire: "The spire",
      twoDoors: "Two doors",
      ringRoad: "Ring road",
      cellar: "The cellar",
    },
  },
  answer: {
    description: (namedSize: string, detail: string) => `${namedSize}. ${detail}`,
    afterMove: (text: string, step: number) => `${text}, after move ${formatInteger(step)}`,
    noLink: "This puzzle is too long for a portable link, and it was not stored, so it has no link.",
    wholeOutput: "The whole output",
    statusCount: (status: Status, count: number) => `${formatInteger(count)} ${status}`,
    nextWithStatus: "Go to the next of these",
    caseNumber: "Case number",
    casePlaceholder: "Case",
    openCase: "Go",
  },
  error: {
    status: (status: number) => `Error ${status}`,
    homeLink: "Paste a puzzle",
  },
  reference: {
    title: "The Legwork API",
    /** The middle part is a link. */
    lead: (version: string): [string, string, string] => [
      "No key is needed, and any site may call it. Replies are plain text unless you ask for JSON. This page is made from ",
      "the OpenAPI description",
      `, version ${version}.`,
    ],
    calls: "Calls",
    operation: (summary: string, description: string) => `${summary}. ${description}`,
    parameters: "Parameters",
    body: (mediaTypes: string[]) => `Body: ${mediaTypes.join(", ")}`,
    responses: "Replies",
    responseHeaders: "Reply headers",
    fields: "Fields",
    required: "required",
    examples: "Examples",
    exampleTitles: {
      solve: "The judge's output, byte for byte",
      json: "The routes and the link as JSON, with nothing stored",
      check: "A verdict on each case of a program's output",
      generate: "Random test input, and its answers",
    },
  },
};

/** The rasterizer's font has only Latin-1, so a PNG is always in English. */
export const STATIC_PREVIEW_CAPTION =
  "This board is an example. Open the link to see the puzzle and its answer.";

export type PageMessages = typeof PAGE_MESSAGES;
