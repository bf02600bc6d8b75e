/** Interprets a level's `Annotations` as lines of `.sok` text. */
import type { InvalidCase } from "../../../core/diagnostic.ts";
import { INVALID_LEVEL_MARKER } from "../format.ts";
import type { Annotations, TextAnnotations } from "../text/annotations.ts";
import { removeQuotePrefix } from "../text/line-types.ts";
import type { Level } from "../types.ts";
import type { LevelNotes, NoteLine } from "./note-lines.ts";
import { readXmlNotes } from "./xml-notes.ts";

export type AnnotatedLevel = (Level | InvalidCase) & { readonly annotations?: Annotations };

export function readLevelNotes({ annotations }: AnnotatedLevel): LevelNotes {
  if (!annotations) return { header: [], heading: [], notes: [] };
  return "xml" in annotations ? readXmlNotes(annotations) : readTextNotes(annotations);
}

function readTextNotes(annotations: TextAnnotations): LevelNotes {
  const { line, lines, headingStart, start, end, titleIndex, rows } = annotations;
  const isQuoted = /^ *>/.test(lines[start] ?? "");
  const readLines = (first: number, last?: number): NoteLine[] =>
    lines
      .slice(first, last)
      .map((original, index) => ({
        line: line + first + index,
        text: (isQuoted ? removeQuotePrefix(original).replace(/^ /, "") : original)
          .replace(/[\ufeff\cZ]/g, "")
          .trimEnd(),
      }))
      .filter(({ text }, index) => first + index !== titleIndex && text !== INVALID_LEVEL_MARKER);
  const rowComments = readLines(start, end)
    .map((row) => ({ ...row, text: /;.*/.exec(row.text)?.[0] ?? "" }))
    .filter(({ text }) => text.length > 1 && !rows.some((row) => row.includes(text)));
  const [header, above] = [readLines(0, headingStart), readLines(headingStart, start)];
  const below = [...rowComments, ...readLines(end)];
  // A title is written below its board, and the lines that accompany it move with it.
  if (titleIndex === undefined || titleIndex >= start) return { header, heading: above, notes: below };
  return { header, heading: [], notes: [...above.filter(({ text }) => text), ...below] };
}
