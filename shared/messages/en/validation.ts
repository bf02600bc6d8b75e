import { formatInteger, formatQuote } from "../formatting.ts";
import type { Mismatch } from "../parameters.ts";

const CHARACTER_NAMES: Record<string, string> = {
  "": "the end of the file",
  "\n": "a line break",
  "\r": "a carriage return",
  "\t": "a tab",
  " ": "a space",
  "\ufeff": "a byte-order mark",
};

const QUANTITY_NAMES = {
  rowCount: "a number of rows",
  columnCount: "a number of columns",
  boardSize: "a board size",
  crateHeight: "a crate's height",
  personCount: "a number of people",
  coordinate: "a coordinate",
  peakHeight: "an inner point's y",
  climbSpeed: "a climbing speed",
  walkSpeed: "a walking speed above the climbing speed,",
};

type Range = { quantity: keyof typeof QUANTITY_NAMES; value: number; minimum: number; maximum: number };

/** Names the first character of `text` if it is invisible, and otherwise quotes `text` up to its line's end. */
function describeText(text: string): string {
  return CHARACTER_NAMES[text.slice(0, 1)] ?? formatQuote(text.split("\n", 1)[0]);
}

/** How an input that Legwork reads departs from what the judges allow. */
export const VALIDATION_MESSAGES = {
  inexactFormat: ({ found, expected }: Mismatch): Mismatch => ({
    found: describeText(found),
    expected: `${describeText(expected)} in the judges' exact format`,
  }),
  outsideJudgeLimits: ({ quantity, value, minimum, maximum }: Range): Mismatch => ({
    found: String(value),
    expected: `${QUANTITY_NAMES[quantity]} from ${formatInteger(minimum)} to ${formatInteger(maximum)} on the judges`,
  }),
};
