import type * as English from "../en/play.ts";
import { formatInteger } from "../formatting.ts";
import { formatMessage, type Translation } from "../message.ts";
import type { ParDifference } from "../parameters.ts";
import { formatTime } from "./answer.ts";
import { formatCell, formatCost, formatCount, MEASURE_NAMES } from "./phrases.ts";
import { RULE_MESSAGES } from "./rules.ts";
import { formatProof } from "./view.ts";

function formatDifference(difference: ParDifference): string {
  if (!difference) return "与参考成绩持平";
  const { count, measure } = difference;
  return `比参考成绩${count > 0 ? "多" : "少"} ${formatCost([{ count: Math.abs(count), measure }])}`;
}

export const POSITION_MESSAGES = {
  targetUnreachable: () => "死锁：箱子再也到不了目标点。",
  exitUnreachable: () => "死锁：再也到不了出口。",
  boxDeadlocked: (cell) => `死锁：${formatCell(cell)}的箱子再也到不了目标点。`,
  pushRequired: () => "开局时箱子都已归位。请至少推动一次，再让所有箱子回到目标点上。",
} satisfies typeof English.POSITION_MESSAGES;

const SECTION = {
  compassDirections: ["北", "南", "西", "东"],
  screenDirections: ["上", "下", "左", "右"],
  move: (direction) => `向${direction}走`,
  illegalMove: (direction, cause) => `不能向${direction}走：${formatMessage(RULE_MESSAGES, cause)}。`,
  alreadySolved: "已经过关了。撤销或重来可以再玩一次。",
  cellUnreachable: "从这里走不到那一格。",
  alreadyOnCell: "你已经在这一格了。",
  alreadyAtStart: "已经是初始局面了。",

  // The state of the game
  yourMove: "该你走了",
  instructions: "用方向键移动，也可以点击格子或滑动屏幕。",
  impossible: { headline: "无解", detail: "已证明不存在可行路线，不过你仍然可以随便走走。" },
  startsSolved: { headline: "无需操作", detail: "开局时箱子都已归位，而且一旦推动就无法复原。" },
  stuckHeadline: "卡住了",
  stuck: (reason) => `${reason ?? "当前局面已经无解。"}请撤销或重来。`,
  solved: "过关",
  winWithoutPar: "Legwork 还没有可供比较的路线。",
  win: (order, parCost) =>
    order > 0
      ? `其实 ${formatCost(parCost)}就能完成。`
      : `${order < 0 ? "超越" : "追平"}了参考成绩：${formatCost(parCost)}。`,
  nextLevel: "下一关",
  shareRoute: "回放并分享你的路线",
  improveRoute: "优化你的路线",

  // The score
  scoreLabel: ({ measure }, parCount) =>
    MEASURE_NAMES[measure] + (parCount === undefined ? "" : `，参考 ${formatInteger(parCount)}`),
  personalBest: (cost) => `个人最佳：${formatCost(cost)}。`,
  personalBestAgainstPar: (cost, difference) =>
    `个人最佳：${formatCost(cost)}，${formatDifference(difference)}。`,
  bestPar: (proof) => `参考成绩已证明最优${proof ? `：${formatProof(proof)}` : ""}。`,
  unprovedPar: (isSolverRoute, proof) =>
    `参考成绩来自${isSolverRoute ? " Legwork 的" : "链接中的"}路线${proof ? `：${formatProof(proof)}` : "，可能还有更优的解"}。`,

  // Hints
  hint: "提示",
  hints: "提示列表",
  findingHint: "正在计算提示",
  hintPending: "提示还在计算中。",
  noHintWhenSolved: "已经过关，不需要提示了。",
  noHintWhenStuck: "当前局面已经无解，没有可以提示的走法。",
  noFurtherHint: "这已是最后一条提示：完整路线就在地图上。",
  hintSearchExhausted: (elapsedMs) => `搜索了 ${formatTime(elapsedMs)}仍没有结果，无法确定当前局面是否有解。`,
  solvable: "当前局面仍然有解。",
  unsolvable: "当前局面已经无解。",
  distance: (remainingCost, totalCost) =>
    `有一条路线还需要 ${formatCost(remainingCost)}，合计 ${formatCost(totalCost)}。`,
  distanceAgainstPar: (remainingCost, totalCost, difference) =>
    `有一条路线还需要 ${formatCost(remainingCost)}，合计 ${formatCost(totalCost)}，${formatDifference(difference)}。`,
  nextMove: (direction) => `下一步向${direction}走。`,
  remainingRoute: (route) => `剩下的路线是 ${route}`,
  nextHints: {
    distance: "下一条提示：还差多少步。",
    nextMove: "下一条提示：下一步怎么走。",
    wholeRoute: "下一条提示：剩下的完整路线。",
  },
  backtrack: (moveCount) => `退回 ${formatCount(moveCount, "步")}，回到有解的局面`,
  watchRest: "观看剩下的路线",
  hideRoute: "隐藏路线",
} satisfies typeof English.PLAY_MESSAGES;

export const PLAY_MESSAGES: Translation<typeof English.PLAY_MESSAGES, typeof SECTION> = SECTION;
