import { escapeControlCharacters } from "../../messages/formatting.ts";
import { getOriginalLine } from "../../text/lines.ts";

const COLUMNS_BEFORE = 24;
const COLUMNS_AFTER = 12;

export interface FormattedDiagnostic {
  message: string;
  line?: number;
  column?: number;
}

/** The message of `error` and, if it has a location, that line of `text` with the column highlighted. */
export function DiagnosticAlert({ text, error }: { text: string; error: FormattedDiagnostic }) {
  const { message, line, column = 1 } = error;
  return (
    <div class="diagnostic" role="alert">
      <p>{message}</p>
      {line && <LineExcerpt text={getOriginalLine(text, line - 1)} line={line} column={column} />}
    </div>
  );
}

/** The part of `text`, which is one line, around `column`. Columns count code points, from 1. */
function LineExcerpt({ text, line, column }: { text: string; line: number; column: number }) {
  const firstColumn = Math.max(1, column - COLUMNS_BEFORE);
  const characters: string[] = [];
  let currentColumn = 0;
  for (const character of text) {
    if (++currentColumn > column + COLUMNS_AFTER) break;
    if (currentColumn >= firstColumn) characters.push(escapeControlCharacters(character.replace("\t", " ")));
  }
  const markIndex = column - firstColumn;
  return (
    <pre>
      <span class="number">{line}</span>
      {(firstColumn > 1 ? "…" : "") + characters.slice(0, markIndex).join("")}
      <mark>{characters[markIndex] ?? " "}</mark>
      {characters.slice(markIndex + 1).join("")}
    </pre>
  );
}
