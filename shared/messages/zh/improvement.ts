import type * as English from "../en/improvement.ts";
import type { Translation } from "../message.ts";
import { formatTime } from "./answer.ts";
import { formatCost } from "./phrases.ts";

const SECTION = {
  improving: "正在优化",
  cancellation: { action: "停止", result: (elapsedMs) => `已在 ${formatTime(elapsedMs)}后停止。` },
  costBefore: (cost) => `优化前：${formatCost(cost)}。`,
  costSoFar: (cost) => `目前：${formatCost(cost)}。`,
  costAfter: (cost) => `优化后：${formatCost(cost)}。`,
  provedBest: (isImproved) => `这条路线${isImproved ? "现已证明最优" : "本来就是最优的"}。`,
  notImproved: "没有找到更优的路线。",
  improveAgain: "继续优化",
} satisfies typeof English.IMPROVEMENT_MESSAGES;

export const IMPROVEMENT_MESSAGES: Translation<typeof English.IMPROVEMENT_MESSAGES, typeof SECTION> = SECTION;
