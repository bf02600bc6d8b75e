/** Random Sokoban collections in every layout that the parser distinguishes, and their streamed parse. */

import { sokobanParser } from "../../shared/puzzles/sokoban/parser.ts";
import { createLevelCutter } from "../../shared/puzzles/sokoban/text/level-cutter.ts";
import { Source } from "../../shared/text/source.ts";
import { toLines } from "./puzzles.ts";
import { addTypo } from "./typos.ts";

const BOARDS = [
  "#####/#@$.#/#####",
  "#######/#######/#@$ .##/#######",
  " #####/##@$.#/# *  #/######",
  "  #/-/#####  $/#pb.#/#####/----/##",
  "5#|#@$.#|5#",
  "######/#@$.**/#   **/######",
  "#####//#@$.#//#####",
  "#####/#@$ #/#####",
  "#####/#@$./#####",
  "#####/# $.#/#####",
  ":: Invalid level/#@x#",
];
const NOTES = [
  ...["", "", "", "", "", "Name", "; 12", "; remark", "Title: T", "Title: U", "Title:", "Author: A", "## 3"],
  ...["Comment:", "Comment-End:", "Comment: c", "Solution/R", "Solution", "DULL", "savegame/R", "two/lines"],
  ...["------", "* * *", "########", "see #@$.# here", ">", "3 5", "Ｔitle： é", "Sample Input", "x ## y"],
];
const REGULAR_LAYOUTS = [
  (board, name) => `; ${name}/${board}/`,
  (board, name) => `${board}/Title: ${name}/Author: A/`,
  (board, name) => `Title: ${name}/${board}/`,
  (board, name) => `${board}/; ${name}/`,
  (board, name) => `${board}/${name}/`,
  (board, name) => `${board}/Title: ${name}`,
  (board) => `${board}/`,
];

/** A regular layout with random notes between some of its levels, and sometimes a typo. */
export function createCollection(random) {
  const layout = random.pickItem(REGULAR_LAYOUTS);
  const noteProbability = random.pickItem([0, 0.2, 0.7]);
  const parts = [];
  const addNotes = () => {
    while (random.sampleBoolean(noteProbability)) parts.push(random.pickItem(NOTES));
  };
  for (let count = random.sampleInteger(1, 7); count > 0; count--) {
    addNotes();
    const board = random.pickItem(BOARDS);
    parts.push(random.sampleBoolean(noteProbability) ? board : layout(board, `N${count}`));
  }
  addNotes();
  const text = toLines(parts.join("/"));
  return random.sampleBoolean(0.3) ? addTypo(random, text) : text;
}

/** Gives the cutter `getLineCount()` more lines at a time. Yields each section's cases, and the lines that it keeps. */
export function* parseInSections(text, getLineCount, options = {}) {
  const lines = text.split(/(?<=\n)/);
  const cutter = createLevelCutter();
  let [buffer, origin] = ["", { lineOffset: 0, caseOffset: 0 }];
  for (let start = 0; start < lines.length; ) {
    const end = start + getLineCount();
    buffer += lines.slice(start, end).join("");
    start = end;
    const source = new Source(buffer, options, origin);
    const cut = cutter.cutSection(source, end >= lines.length);
    if (!cut) continue;
    const { caseCount, endLineIndex, nextLineIndex = endLineIndex } = cut;
    const sectionOrigin = { ...origin, context: structuredClone(cut.context) };
    const section = new Source(source.sliceOriginalText(0, endLineIndex), options, sectionOrigin);
    yield { caseCount, cases: [...sokobanParser.parseCases(section)], lineCount: source.lineCount };
    buffer = source.sliceOriginalText(nextLineIndex, source.lineCount);
    origin = { lineOffset: origin.lineOffset + nextLineIndex, caseOffset: origin.caseOffset + caseCount };
  }
}
