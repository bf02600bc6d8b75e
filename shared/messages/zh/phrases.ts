import { formatQuote as formatAsciiQuote, formatInteger } from "../formatting.ts";
import type { Coordinates, Cost, Status, Verdict } from "../parameters.ts";

export const TIME_UNITS = ["秒", "分", "小时"];

export const VERDICT_NAMES: Record<Verdict, string> = {
  accepted: "答案正确",
  wrong: "答案错误",
  malformed: "格式错误",
  undecided: "未判定",
};

export const STATUS_NAMES: Record<Status, string> = {
  solved: "已解出",
  impossible: "无解",
  undecided: "未判定",
  invalid: "无效",
};

/** The quantity that a measure counts. */
export const MEASURE_NAMES = { push: "推动次数", move: "移动步数", step: "步数" };

/** A number with its classifier. */
export function formatCount(count: number, classifier: string): string {
  return `${formatInteger(count)} ${classifier}`;
}

/** A Sokoban level has a classifier of its own. */
export function formatCaseCount(count: number, kind: string): string {
  return formatCount(count, kind === "sokoban" ? "关" : "组");
}

/** It starts with a digit, so a space precedes it in a sentence. */
export function formatCost(cost: Cost): string {
  const classifiers = { push: "次推动", move: "步移动", step: "步" };
  return cost.map(({ count, measure }) => formatCount(count, classifiers[measure])).join("、");
}

export function formatCell({ row, column }: Coordinates): string {
  return `第 ${row} 行第 ${column} 列`;
}

/** A user's text in full-width quotation marks. */
export function formatQuote(text: string): string {
  return `“${formatAsciiQuote(text).slice(1, -1)}”`;
}
