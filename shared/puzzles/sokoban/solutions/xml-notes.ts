/** Converts the metadata and the comments of an `.slc` collection to the fields and notes of a `.sok` file. */
import { normalizeLineBreaks } from "../../../text/normalization.ts";
import { INVALID_LEVEL_MARKER } from "../format.ts";
import type { XmlAnnotations } from "../text/annotations.ts";
import { createTokenPattern, decodeEntities, getAttribute } from "../text/xml.ts";
import { escapeLine } from "./escape-notes.ts";
import { resemblesMoves } from "./move-lines.ts";
import type { LevelNotes, NoteLine } from "./note-lines.ts";

/** The `.sok` keys that differ from the element's name. */
const FIELD_KEYS = new Map([
  ["url", "Homepage"],
  ["copyright", "Author"],
]);
const ROOT_ELEMENT = /<SokobanLevels\b|<\?xml\b/i;

export function readXmlNotes({ line, xmlBefore, xml }: XmlAnnotations): LevelNotes {
  const readNotes = (markup: string): NoteLine[] => convertMarkup(markup).map((text) => ({ text, line }));
  const [notesBefore, levelNotes] = [readNotes(xmlBefore), readNotes(xml)];
  return ROOT_ELEMENT.test(xmlBefore)
    ? { header: notesBefore, heading: [], notes: levelNotes }
    : { header: [], heading: [], notes: [...notesBefore, ...levelNotes] };
}

/** `markup` is a well-formed document's fragment, so its tags need not be balanced. */
function convertMarkup(markup: string): string[] {
  const lines: string[] = [];
  let [elementName, content] = ["", ""];
  for (const [token, cdata, text, closingSlash, tagName, attributes] of markup.matchAll(
    createTokenPattern("g"),
  )) {
    if (token.startsWith("<!--")) lines.push(formatElement("comment", token.slice(4, -3)));
    content += cdata ?? decodeEntities(text ?? "");
    if (!tagName) continue;
    lines.push(formatElement(elementName, content));
    [elementName, content] = [closingSlash ? "comment" : tagName, ""];
    for (const name of ["copyright", "author"])
      lines.push(formatElement("Author", getAttribute(attributes, name) ?? ""));
  }
  return lines.filter(Boolean).flatMap((text) => text.split("\n"));
}

/** Returns the empty string for a row, and for an element without text. */
function formatElement(elementName: string, content: string): string {
  const name = elementName.toLowerCase();
  const text = normalizeLineBreaks(content)
    .split("\n")
    .map((line) => line.trim())
    .join("\n")
    .trim();
  if (text === "" || name === "l" || name === "") return "";
  if (name === "solution") return `\nSolution\n${text}\n`;
  const isProse = name === "comment" || name === "description";
  const lines = (isProse ? text : `${FIELD_KEYS.get(name) ?? elementName}: ${text}`).split("\n");
  // In XML such a line is plain text, but in a `.sok` file it would be a solution or a level's marker.
  return lines
    .map((line) => (resemblesMoves(line) || line === INVALID_LEVEL_MARKER ? escapeLine(line) : line))
    .join("\n");
}
