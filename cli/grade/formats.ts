/** The three forms of the report of `grade`. None contains a control character from a file name or an output. */
import { escapeControlCharacters } from "../../shared/messages/formatting.ts";
import { measureWidth, padToWidth } from "../../shared/messages/text-width.ts";
import { getMessages } from "../messages.ts";
import { createFailureRows, formatExcerpt, formatRows } from "../stress/rows.ts";
import { escapeLines } from "../terminal.ts";
import type { Grade } from "./grade-program.ts";

const CSV_COLUMNS = [
  "program",
  "verdict",
  "passed",
  "total",
  "seconds",
  "test",
  "reason",
  "cause",
  "advice",
  "compileError",
  "input",
  "output",
  "expected",
  "link",
] satisfies (keyof Grade)[];
/** A spreadsheet evaluates a cell that starts like this, or converts it to a number. */
const FORMULA_PREFIX = /^\s*[=+\-@＝＋－＠]/;

/** `JSON.stringify` escapes only the control characters below U+0020. */
export function formatJson(grades: Grade[]): string {
  const escapeCodeUnit = (unit: string): string => `\\u${unit.charCodeAt(0).toString(16).padStart(4, "0")}`;
  const json = JSON.stringify({ programs: grades }, undefined, 2);
  return `${json.replace(/(?!\n)\p{C}/gu, (character) => character.split("").map(escapeCodeUnit).join(""))}\n`;
}

/** RFC 4180, with LF line endings. */
export function formatCsv(grades: Grade[]): string {
  const rows = grades.map((grade) => CSV_COLUMNS.map((column) => formatCsvField(grade[column] ?? "")));
  return [CSV_COLUMNS, ...rows].map((row) => `${row.join(",")}\n`).join("");
}

function formatCsvField(value: string | number): string {
  const text = escapeLines(String(value).replace(FORMULA_PREFIX, "'$&"));
  // Some locales separate fields with a semicolon.
  return /[",;\n]/.test(text) ? `"${text.replaceAll('"', '""')}"` : text;
}

/** One line for each program, then the details of each that is not accepted. The name is last, as its width is unknown. */
export function formatTable(grades: Grade[]): string {
  const { stress } = getMessages();
  const { columns } = stress;
  const rows = [
    [columns.verdict, columns.passed, columns.time, columns.program],
    ...grades.map(({ verdict, passed, total, seconds, program }) => [
      stress.verdicts[verdict],
      `${passed}/${total}`,
      seconds === undefined ? "-" : stress.seconds(seconds.toFixed(2)),
      escapeControlCharacters(program),
    ]),
  ];
  const widths = rows[0]
    .slice(0, -1)
    .map((_, column) => Math.max(...rows.map((row) => measureWidth(row[column]))));
  const lines = rows.map(
    (row) => `${row.map((cell, column) => padToWidth(cell, widths[column] ?? 0)).join("  ")}\n`,
  );
  const failedGrades = grades.filter(({ verdict }) => verdict !== "accepted" && verdict !== "interrupted");
  return [lines.join(""), ...failedGrades.map(formatDetails)].join("\n");
}

function formatDetails(grade: Grade): string {
  const { program, verdict, test, input, compileError } = grade;
  const rows = {
    test: test && escapeControlCharacters(test),
    compiler: compileError && formatExcerpt(compileError),
    input: input?.trimEnd(),
  };
  const { programVerdict, verdicts } = getMessages().stress;
  return `${programVerdict(escapeControlCharacters(program), verdicts[verdict])}\n${formatRows({ ...rows, ...createFailureRows(grade) })}`;
}
