import { type AnswerCheck, createCheck } from "../../checker/verdict.ts";
import type { SolverOutcome } from "../../core/outcome.ts";
import type { CheckMessage } from "../../messages/catalog.ts";
import type { AnswerChecker } from "../interfaces.ts";
import { rankClimbers } from "./analysis.ts";
import { isTruncatedTime, MOUNTAIN_BUGS } from "./contest/known-bugs.ts";
import { formatHundredths, roundTime } from "./rules.ts";
import type { Mountain, MountainSolution } from "./types.ts";

const MAX_LISTED_CLIMBS = 3;

export const mountainChecker: AnswerChecker<Mountain, MountainSolution> = {
  answerPattern: /^[-+]?\d+\.\d+$/,
  readAnswer:
    ({ puzzleCase, answer }) =>
    ({ expected }) =>
      checkTime(puzzleCase, answer, expected),
  knownBugs: MOUNTAIN_BUGS,
};

function checkTime(
  mountain: Mountain,
  answer: string,
  outcome: SolverOutcome<MountainSolution>,
): AnswerCheck {
  if (/^(\+\d|-?0\d)/.test(answer)) return createCheck("malformed", { id: "paddedNumber", answer });
  if (!/^-?\d{1,12}\.\d\d$/.test(answer)) return createCheck("malformed", { id: "malformedTime", answer });
  if (outcome.status !== "solved") return createCheck("undecided", { id: "budgetExhausted" });
  const { time } = outcome;
  const { hundredths, isExactHalf } = roundTime(mountain, outcome);
  const expected = formatHundredths(hundredths);
  if (answer === expected) return createCheck("accepted", { id: "correctTime", expected });
  if (isExactHalf && answer === formatHundredths(hundredths - 1)) {
    return createCheck("accepted", { id: "halfRoundedDown", time });
  }
  const climbs = rankClimbers(outcome)
    .slice(0, MAX_LISTED_CLIMBS)
    .map(({ personIndex, climber }) => {
      const { start, walk } = mountain.people[personIndex];
      return { person: personIndex + 1, walkTime: Math.abs(climber.foot - start) / walk, ...climber };
    });
  const hasMore = outcome.climbers.length > MAX_LISTED_CLIMBS;
  const reasons: CheckMessage[] = [{ id: "wrongTime", answer, expected, climbs, hasMore }];
  if (isTruncatedTime(answer, time)) reasons.push({ id: "truncatedTime", answer, time });
  return createCheck("wrong", ...reasons);
}
