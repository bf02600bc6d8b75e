import { expect, test } from "vitest";
import {
  formatCaseSelection,
  parseCaseSelection,
  sliceSelection,
} from "../../../shared/services/case-selection.ts";

test.each([
  ["2,5-9,100-", 0, "2,5-9,100-"],
  ["2,5-9,100-", 6, "7-9,100-"],
  ["2,5-9,100-", 8, "9,100-"],
  ["2,5-9,100-", 200, "201-"],
  ["9, 3-5 ,4-6,7,20-,30", 0, "3-7,9,20-"],
])("%s from index %i is %s", (text, start, expected) => {
  expect(formatCaseSelection(sliceSelection(parseCaseSelection(text), start))).toBe(expected);
});

test.each(["", "0", "0-3", "5-4", "-3", "1,,2", "1-2-3", "1.5", "1e3", "a"])("%j is no selection", (text) => {
  expect(parseCaseSelection(text)).toBeUndefined();
});
