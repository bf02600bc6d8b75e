/** Parses `.slc` collections: XML with a `<Level>` element for each level and an `<L>` for each row. */
import { DiagnosticError, type InvalidCase } from "../../../core/diagnostic.ts";
import type { InputMessage } from "../../../messages/catalog.ts";
import type { SourceLocation } from "../../../messages/parameters.ts";
import { classifyBoilerplate } from "../../../text/boilerplate.ts";
import { peekFirstLines } from "../../../text/contest.ts";
import { getOriginalColumn } from "../../../text/lines.ts";
import { normalizeCharacters, removeByteOrderMark } from "../../../text/normalization.ts";
import type { Source } from "../../../text/source.ts";
import type { Level } from "../types.ts";
import { createTranslator, type Translator } from "./alphabet.ts";
import type { XmlAnnotations } from "./annotations.ts";
import { LevelParser } from "./level-parser.ts";
import { addTitle } from "./titles.ts";
import { getAttribute, tokenizeXml } from "./xml.ts";

interface LevelElement {
  start: number;
  title: string;
  rows: string[];
  /** The offset of each row's text in the XML. */
  rowStarts: number[];
}

/** The `context` of a section. */
export interface SlcContext {
  /** The elements that are open at its start. */
  openNames: string[];
  /** The number of its levels, unless it extends to the end of the document. */
  levelCount?: number;
}

const XML_START = /^\s*<(\?xml|!DOCTYPE|!--|SokobanLevels|Level(Collection)?(>|\s+\w+\s*=|\s*$))/i;
const MAX_SURROUNDING_TEXT_LENGTH = 1000;
const WORK_PER_CHARACTER = 100;

export function isSlc(source: Source): boolean {
  if (source.origin.context) return "openNames" in (source.origin.context as object);
  // `peekFirstLines` takes the first tags for a heading if a line of a description starts with a number.
  return [source.peekLine() ?? "", peekFirstLines(source)[0]].some((line) => XML_START.test(line));
}

export function parseSlc(source: Source): Iterable<Level | InvalidCase> {
  source.options.budget?.consumeWork(source.text.length * WORK_PER_CHARACTER);
  return new SlcParser(source).parseLevels();
}

class SlcParser {
  private readonly xml: string;
  private readonly levelParser: LevelParser;
  private readonly translate: Translator;
  /** The last offset that was located. Errors are located in ascending order, so the text is scanned once. */
  private readonly cursor = { offset: 0, line: 1, column: 1 };

  constructor(private readonly source: Source) {
    this.xml = removeByteOrderMark(source.originalText);
    this.levelParser = new LevelParser(source);
    this.translate = createTranslator(source.options.symbols) ?? normalizeCharacters;
  }

  *parseLevels(): Iterable<Level | InvalidCase> {
    const { origin, options } = this.source;
    const { openNames = [], levelCount } = (origin.context ?? {}) as Partial<SlcContext>;
    let previousEnd = 0;
    let level: LevelElement | undefined;
    let isInRow = false;
    for (const token of tokenizeXml(this.xml, [...openNames])) {
      if (token.type === "error") this.failAt(token.start, { id: token.id });
      if (token.type === "text") {
        if (level && isInRow) level.rows[level.rows.length - 1] += token.text;
        else if (!token.isInRoot && !isBoilerplate(token.text))
          this.failAt(token.start + token.text.search(/\S/), { id: "malformedXml" });
      } else if (token.name === "l") {
        if (!level) this.failAt(token.start, { id: "rowOutsideLevel" });
        isInRow = token.type === "open";
        if (token.type === "close") continue;
        level.rows.push("");
        level.rowStarts.push(token.end);
      } else if (token.name === "level") {
        if (token.type === "open") {
          if (level) this.failAt(token.start, { id: "malformedXml" });
          level = {
            start: token.start,
            title: getAttribute(token.attributes, "id") ?? "",
            rows: [],
            rowStarts: [],
          };
        } else if (level) {
          const annotations = options.shouldKeepAnnotations && {
            annotations: {
              line: origin.lineOffset + this.getLocation(level.start).line,
              xmlBefore: this.xml.slice(previousEnd, level.start).trim(),
              xml: this.xml.slice(level.start, token.end),
              rows: this.translateRows(level.rows),
            } satisfies XmlAnnotations,
          };
          yield { ...addTitle(this.parseLevel(level), level.title), ...annotations };
          if (this.source.caseNumber - origin.caseOffset === levelCount) return;
          [level, previousEnd] = [undefined, token.end];
        }
      }
    }
  }

  private translateRows(rows: readonly string[]): string[] {
    return rows.map((row) =>
      this.translate(row.trimEnd())
        .replace(/[\n\r\u2028\u2029]/g, " ")
        .trimEnd(),
    );
  }

  private parseLevel({ start, rows, rowStarts }: LevelElement): Level | InvalidCase {
    const levelLocation = this.getLocation(start);
    this.source.startCase(levelLocation.line - 1);
    const lines = this.translateRows(rows);
    const result = this.levelParser.parseLevel(lines, levelLocation.line - 1);
    if (result.ok) return result.value;
    const { error } = result;
    if (rows.length === 0) return this.levelParser.createInvalidCase(lines, error, levelLocation);
    const { line, column } = this.getLocation(rowStarts[error.row]);
    const rowColumn = getOriginalColumn(rows[error.row], error.column, this.translate);
    return this.levelParser.createInvalidCase(lines, error, { line, column: column + rowColumn - 1 });
  }

  private getLocation(offset: number): SourceLocation {
    const { cursor, xml } = this;
    for (; cursor.offset < offset; cursor.offset++) {
      if (xml[cursor.offset] === "\n") {
        cursor.line++;
        cursor.column = 1;
      } else if ((xml.codePointAt(cursor.offset) ?? 0) <= 0xffff) cursor.column++;
    }
    return { line: cursor.line, column: cursor.column };
  }

  private failAt(offset: number, message: InputMessage): never {
    throw new DiagnosticError(this.source.createDiagnostic(this.getLocation(offset), message));
  }
}

/** Whether the text around the root element has only headings and code fences. */
function isBoilerplate(text: string): boolean {
  const trimmed = normalizeCharacters(text).trim();
  if (trimmed.length > MAX_SURROUNDING_TEXT_LENGTH) return false;
  return trimmed.split("\n").every((line) => line.trim() === "" || classifyBoilerplate(line));
}
