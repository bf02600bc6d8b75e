import { expect, test } from "vitest";
import { check } from "../../../../shared/index.ts";
import { toLines } from "../../../support/puzzles.ts";

test("accepts rounding down only for an exact half", () => {
  const getVerdict = (mountain, output) => check(toLines(mountain), output).verdict;
  const verdicts = ["1.11", "1.12", "1.13", "1.14"].map((time) => getVerdict("1/8 0/9 9/17 0/8 9 9", time));
  expect(verdicts).toEqual(["wrong", "accepted", "accepted", "wrong"]);
  expect(getVerdict("1/0 0/2 9/4 0/1 2 0", "9.21")).toBe("wrong");
});

test("a reason separates walking from climbing", () => {
  expect(check(toLines("1/10 0/13 4/16 0/1 2 0"), "1.00").cases[0].reason).toBe(
    "Found 1.00, but the best time is 9.97: person 1 walks to x = 11 in 5.5000 and climbs to peak 1 in 4.4721, 9.9721 in all.",
  );
});

test("a reason names truncation only if the answer is the truncated time", () => {
  const getReason = (output) => check(toLines("1/0 0/2 9/4 0/1 2 0"), output).cases[0].reason;
  expect(getReason("9.21")).toContain("9.21 is 9.219544 truncated");
  expect(getReason("9.20") + getReason("9.23")).not.toContain("truncated");
});
