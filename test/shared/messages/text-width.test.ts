import { expect, test } from "vitest";
import {
  measureWidth,
  padToWidth,
  truncateToWidth,
  wrapToWidth,
} from "../../../shared/messages/text-width.ts";

test("an ideograph takes two columns, and a combining mark none", () => {
  expect(["ab", "箱子，", "e\u0301"].map(measureWidth)).toEqual([2, 6, 1]);
  expect(padToWidth("箱子", 6)).toBe("箱子  ");
  expect([4, 3].map((width) => truncateToWidth("箱子", width))).toEqual(["箱子", "箱…"]);
});

test("a line breaks between ideographs, but neither in a word nor before punctuation", () => {
  expect(wrapToWidth("箱子箱子，箱 --json 箱", 8)).toBe("箱子箱\n子，箱\n--json\n箱");
});
