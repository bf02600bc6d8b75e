import type { JudgeRules } from "../../judge-rules.ts";
import type { Mountain } from "../types.ts";

export const MAX_JUDGE_PERSON_COUNT = 100;
export const MAX_JUDGE_COORDINATE = 1000;
export const MAX_JUDGE_SPEED = 100;
const COORDINATE = { quantity: "coordinate", range: [0, MAX_JUDGE_COORDINATE] } as const;

export const mountainJudge: JudgeRules<Mountain> = {
  statement: { id: "mountainStatement" },
  *listLimitedValues({ outline, people }) {
    let lineIndex = 0;
    yield { quantity: "personCount", value: people.length, range: [1, MAX_JUDGE_PERSON_COUNT], lineIndex };
    for (const { x, y } of outline) {
      lineIndex++;
      yield { ...COORDINATE, value: x, lineIndex };
      if (lineIndex === 1 || lineIndex === outline.length) continue;
      yield { quantity: "peakHeight", value: y, range: [1, MAX_JUDGE_COORDINATE], lineIndex, tokenIndex: 1 };
    }
    for (const { climb, walk, start } of people) {
      lineIndex++;
      yield { quantity: "climbSpeed", value: climb, range: [1, MAX_JUDGE_SPEED - 1], lineIndex };
      yield {
        quantity: "walkSpeed",
        value: walk,
        range: [climb + 1, MAX_JUDGE_SPEED],
        lineIndex,
        tokenIndex: 1,
      };
      yield { ...COORDINATE, value: start, lineIndex, tokenIndex: 2 };
    }
  },
};
