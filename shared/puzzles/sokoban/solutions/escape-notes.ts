/**
 * Makes notes safe to write between boards. A line that a reader could take for a row, a title or the end of another
 * level's comment is wrapped in `::`, the comment syntax of the `.sok` format. Escaping is idempotent.
 */
import { normalizeCharacters } from "../../../text/normalization.ts";
import { Source } from "../../../text/source.ts";
import { COMMENT_DELIMITER, CollectionLines } from "../text/blocks.ts";
import { classifyLine, LineType } from "../text/line-types.ts";
import { readNotes } from "../text/titles.ts";

/** JSoko takes a level's title from any line with one of these keys. */
const TITLE_KEY = /(title|collection)\s*:/i;
const ESCAPED_LINE = /^::.*::$/;
/** The last paragraph of notes that would otherwise end with the next level's title. */
const END_OF_NOTES = ["::", ":: End of notes ::"];

export function escapeLine(text: string): string {
  return `:: ${text} ::`;
}

/** In a collection's header, a `Title:` field is the collection's and is kept. */
export function escapeNotes(notes: readonly string[], isHeader = false): string[] {
  let isInComment = false;
  return notes.map((text) => {
    const line = normalizeCharacters(text);
    if (ESCAPED_LINE.test(line)) return text;
    if (resemblesRow(line) || (!isHeader && TITLE_KEY.test(line))) return escapeLine(text);
    const delimiter = COMMENT_DELIMITER.exec(line);
    const isUnmatchedEnd = delimiter?.[1] && !isInComment;
    if (delimiter) isInComment = !delimiter[1];
    return isUnmatchedEnd ? escapeLine(text) : text;
  });
}

/** Appends a comment to `notes` if a board below them would take its title from them. */
export function terminateNotes(notes: readonly string[]): readonly string[] {
  if (notes.length === 0) return notes;
  const lines = new CollectionLines(new Source(notes.join("\n")));
  return readNotes(lines, { start: 0, end: notes.length }).heading ? [...notes, ...END_OF_NOTES] : notes;
}

/** Whether `line` can be classified as a row, for any adjacent lines. A ruler of dashes or dots cannot. */
function resemblesRow(line: string): boolean {
  const type = Math.max(classifyLine(line, "#", "#"), classifyLine(line, "", ""));
  return type > LineType.filler || (type === LineType.filler && /[@+$*]/.test(line));
}
