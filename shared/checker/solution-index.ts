/** Indexes the routes of a file without boards by their case's index. Unlike a check, it needs no case count. */
import type { Source } from "../text/source.ts";
import type { StoredSolution } from "./stored-solution.ts";
import { STATUS_PATTERN } from "./submission.ts";

type SolutionIndex = Map<number, StoredSolution[]>;
type Part = StoredSolution["parts"][number];
type CaseRecord = { case?: unknown; route?: unknown };

/** Reads JSON lines, or one report with `cases`. A record's `case` counts from 1, and defaults to its position. */
export function indexJsonSolutions(source: Source): SolutionIndex {
  const index: SolutionIndex = new Map();
  let recordCount = 0;
  const addRecords = (document: object, line: number): void => {
    const records: (CaseRecord | null)[] =
      "cases" in document && Array.isArray(document.cases) ? document.cases : [document];
    for (const record of records) {
      recordCount++;
      const caseNumber = typeof record?.case === "number" ? record.case : recordCount;
      if (typeof record?.route === "string")
        addSolution(index, caseNumber - 1, [{ text: record.route, line }]);
    }
  };
  const document = parseJsonObject(source.originalText);
  if (document) addRecords(document, 1);
  else
    for (let line = source.readLine(); line !== undefined; line = source.readLine())
      addRecords(
        parseJsonObject(source.getOriginalLine(source.cursor - 1)) ?? failInLine(source, line),
        source.cursor,
      );
  return index;
}

/** Reads answers below the lines "`heading` #k", or else answers in the order of their cases. */
export function indexTextSolutions(source: Source, routePattern: RegExp, heading = "case"): SolutionIndex {
  const headingPattern = new RegExp(`^(?:${heading}|case)[\\s#:]*(\\d+):?$`, "i");
  const isAnswer = (text: string): boolean => routePattern.test(text) || STATUS_PATTERN.test(text);
  const answers: Part[] = [];
  const partsByNumber = new Map<number, Part[]>();
  let openParts: Part[] | undefined;
  for (let line = source.readLine(); line !== undefined; line = source.readLine()) {
    const text = line.trim();
    const caseNumber = headingPattern.exec(text)?.[1];
    if (caseNumber !== undefined) {
      openParts = [];
      partsByNumber.set(Number(caseNumber), openParts);
    } else if (isAnswer(text) || openParts?.length === 0) {
      // Other text below a heading is kept as a malformed answer, unless a route follows it.
      if (openParts?.length === 1 && !isAnswer(openParts[0].text)) openParts.pop();
      (openParts ?? answers).push({ text, line: source.cursor });
    }
  }
  if (partsByNumber.size === 0 && answers.length === 0) {
    source.cursor = 0;
    const line = source.readLine();
    if (line !== undefined) failInLine(source, line);
  }
  if (partsByNumber.size === 0) return indexByOrder(answers);
  const index: SolutionIndex = new Map();
  const firstNumber = partsByNumber.has(0) ? 0 : 1;
  for (const [caseNumber, parts] of partsByNumber) addSolution(index, caseNumber - firstNumber, parts);
  return index;
}

/**
 * A case's answer is the line at its position, with the empty lines ignored or else counted, or it is the paragraph at
 * its position. All are candidates, since a replay tells which is right.
 */
function indexByOrder(answers: readonly Part[]): SolutionIndex {
  const index: SolutionIndex = new Map();
  const paragraphs: Part[][] = [];
  for (const [position, answer] of answers.entries()) {
    addSolution(index, position, [answer]);
    if (answer.line - 1 !== position) addSolution(index, answer.line - 1, [answer], false);
    if (answers[position - 1]?.line !== answer.line - 1) paragraphs.push([]);
    paragraphs.at(-1)?.push(answer);
  }
  for (const [position, parts] of paragraphs.entries()) addSolution(index, position, parts, false);
  return index;
}

function addSolution(
  index: SolutionIndex,
  caseIndex: number,
  parts: readonly Part[],
  isLabeled = true,
): void {
  if (!parts[0]?.text || STATUS_PATTERN.test(parts[0].text)) return;
  if (!index.has(caseIndex)) index.set(caseIndex, []);
  index.get(caseIndex)?.push({ parts, isLabeled });
}

function parseJsonObject(text: string): object | undefined {
  try {
    const value: unknown = JSON.parse(text);
    return typeof value === "object" && value !== null ? value : undefined;
  } catch {
    return undefined;
  }
}

function failInLine(source: Source, line: string): never {
  source.failInLine(line.search(/\S/), { id: "malformedSolutions", text: line.trim() });
}
