import type { JudgeRules } from "../../judge-rules.ts";
import type { Maze } from "../types.ts";

export const MAX_JUDGE_SIDE = 20;
const SIDE_RANGE = [1, MAX_JUDGE_SIDE] as const;

export const boxesJudge: JudgeRules<Maze> = {
  statement: { id: "boxesStatement" },
  listLimitedValues: ({ rows, columns }) => [
    { quantity: "rowCount", value: rows, range: SIDE_RANGE, lineIndex: 0 },
    { quantity: "columnCount", value: columns, range: SIDE_RANGE, lineIndex: 0, tokenIndex: 1 },
  ],
};
