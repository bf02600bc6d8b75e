import { expect, test } from "vitest";
import { formatProgress, formatSummary } from "../../../cli/batch/progress.ts";

test.each([
  [2000, { count: 500_000, isExact: false }, "2,000 of about 500,000 cases, 1,000 a second, 8 min 18 s left"],
  [1, { count: 10_000, isExact: true }, "1 of 10,000 cases, 0.50 a second, 5 h 33 min left"],
  [0, { count: 1, isExact: true }, "0 of 1 case, 2.0 s elapsed"],
  [50, undefined, "50 cases, 25 a second"],
])("the progress of %i cases in 2 s", (finishedCount, total, expected) => {
  expect(formatProgress(finishedCount, total, 2000)).toBe(expected);
});

test("the summary lists the statuses that occurred", () => {
  const statusCounts = { solved: 1500, impossible: 0, undecided: 5, invalid: 0 };
  expect(formatSummary({ caseCount: 1505, statusCounts }, 3210)).toBe(
    "1,505 cases in 3.2 s: 1,500 solved, 5 undecided.",
  );
});
