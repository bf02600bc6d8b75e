/** The registry of the judges' limits and statements, which only the command bundles. */
import { boxesJudge } from "./boxes/contest/judge.ts";
import type { CaseOf, Kind } from "./definitions.ts";
import type { JudgeRules } from "./judge-rules.ts";
import { mountainJudge } from "./mountain/contest/judge.ts";
import { warehouseJudge } from "./warehouse/contest/judge.ts";

const JUDGES: { [K in Kind]: JudgeRules<CaseOf<K>> | undefined } = {
  boxes: boxesJudge,
  warehouse: warehouseJudge,
  mountain: mountainJudge,
  sokoban: undefined,
};

/** Undefined for a puzzle that is not a contest problem. */
export function getJudgeRules(kind: Kind): JudgeRules | undefined {
  return JUDGES[kind];
}
