import type * as English from "../en/collection.ts";
import { formatInteger } from "../formatting.ts";
import type { Translation } from "../message.ts";
import { formatCaseCount, formatCost, formatCount, STATUS_NAMES, VERDICT_NAMES } from "./phrases.ts";

const SECTION = {
  statuses: {
    all: "全部",
    unsolved: "未解出",
    ...STATUS_NAMES,
    ...VERDICT_NAMES,
    "in progress": "进行中",
    "not yet played": "还没玩过",
  },
  filter: "筛选",
  filterButton: (name, count) => `${name}（${formatInteger(count)}）`,
  search: "按标题或编号搜索",
  noMatch: "没有符合条件的结果。",
  pageRange: (first, last, total) =>
    `第 ${formatInteger(first)} 至 ${formatCount(last, "项")}，共 ${formatCount(total, "项")}`,
  copySolution: (caseNumber, kind) => `复制第 ${formatCaseCount(caseNumber, kind)}的解法`,

  // The player's progress
  solvedCount: (solvedCount, playableCount) =>
    `你已完成 ${formatInteger(solvedCount)} / ${formatInteger(playableCount)}`,
  personalBest: (cost) => `个人最佳：${formatCost(cost)}`,
  par: (cost) => `参考成绩：${formatCost(cost)}`,
  noPar: "暂无参考成绩",
  parComparison: (order, parCost) =>
    `${order < 0 ? "优于" : order > 0 ? "未达到" : "追平"}参考成绩（${formatCost(parCost)}）`,
  parProof: (proofLabel) => `参考成绩：${proofLabel}`,
} satisfies typeof English.COLLECTION_MESSAGES;

export const COLLECTION_MESSAGES: Translation<typeof English.COLLECTION_MESSAGES, typeof SECTION> = SECTION;
