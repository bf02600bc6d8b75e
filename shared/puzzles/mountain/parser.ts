import type { IntegerField } from "../../messages/parameters.ts";
import { type ContestSyntax, parseContestCases, peekFirstLines } from "../../text/contest.ts";
import { countLeadingIntegers, failAtToken, readIntegers } from "../../text/numbers.ts";
import type { Source } from "../../text/source.ts";
import { FormatConfidence, type Parser } from "../interfaces.ts";
import { MAX_INPUT_VALUE, MAX_PERSON_COUNT } from "./format.ts";
import type { Mountain, Person, Point } from "./types.ts";

const COUNT_FIELDS: readonly IntegerField[] = [
  { name: "personCount", minimum: 1, maximum: MAX_PERSON_COUNT },
];
const POINT_FIELDS: readonly IntegerField[] = [
  { name: "pointX", minimum: 0, maximum: MAX_INPUT_VALUE },
  { name: "pointY", minimum: 0, maximum: MAX_INPUT_VALUE },
];
const PERSON_FIELDS: readonly IntegerField[] = [
  { name: "climbSpeed", minimum: 1, maximum: MAX_INPUT_VALUE },
  { name: "walkSpeed", minimum: 1, maximum: MAX_INPUT_VALUE },
  { name: "personStart", minimum: 0, maximum: MAX_INPUT_VALUE },
];

export const mountainSyntax: ContestSyntax<Mountain, number[]> = {
  answerPattern: /^\d+\.\d+$/,
  readHeader: (source) => readIntegers(source, COUNT_FIELDS),
  countBodyLines: ([count]) => 2 * count + 2,
  readBody: readMountain,
};

export const mountainParser: Parser<Mountain> = {
  scoreFormat(source) {
    const [first, second] = peekFirstLines(source);
    if (countLeadingIntegers(first) !== 1) return FormatConfidence.none;
    const isCertain = /^\s*\d+\s*$/.test(first) && countLeadingIntegers(second) === 2;
    return isCertain ? FormatConfidence.certain : FormatConfidence.low;
  },
  parseCases: (source) => parseContestCases(source, mountainSyntax),
};

function readMountain(source: Source, [count]: number[]): Mountain {
  const outline: Point[] = [];
  let previousX = -1;
  while (outline.length < count + 2) {
    const values = readIntegers(source, POINT_FIELDS);
    const point = { x: values[0], y: values[1] };
    if (point.x <= previousX) failAtToken(source, 0, (text) => ({ id: "xNotIncreasing", text, previousX }));
    if (point.y !== 0 && (outline.length === 0 || outline.length === count + 1)) {
      failAtToken(source, 1, (text) => ({ id: "endPointAboveGround", text, isFirst: outline.length === 0 }));
    }
    outline.push(point);
    previousX = point.x;
  }
  const people: Person[] = [];
  while (people.length < count) {
    const values = readIntegers(source, PERSON_FIELDS);
    people.push({ climb: values[0], walk: values[1], start: values[2] });
  }
  return { outline, people };
}
