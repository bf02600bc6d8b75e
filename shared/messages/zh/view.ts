import type * as English from "../en/view.ts";
import { formatInteger } from "../formatting.ts";
import { formatMessage } from "../message.ts";
import type { BoundedCount, Proof } from "../parameters.ts";
import { BOARD_MESSAGES } from "./board.ts";
import { formatCaseCount, formatCost, formatCount, MEASURE_NAMES } from "./phrases.ts";
import { RULE_MESSAGES } from "./rules.ts";

function formatBound({ bound, measure }: BoundedCount): string {
  return formatCost([{ count: bound, measure }]);
}

function formatClaim({ count, bound }: BoundedCount): string {
  if (count <= bound) return "已是最少";
  return bound > 0 ? `下界为 ${formatInteger(bound)}` : "尚未证明最少";
}

export function formatProof({ first, second, isFirstOptimal }: Proof): string {
  const secondClaim = isFirstOptimal ? `，在此前提下${formatClaim(second)}` : "";
  return `${formatCost([first])}，${formatClaim(first)}；${formatCost([second])}${secondClaim}`;
}

export const VIEW_MESSAGES = {
  ...BOARD_MESSAGES,
  guides: {
    boxes: {
      rules: "在迷宫中行走，把箱子推到目标点。最优路线先使推动次数最少，再使总步数最少。",
      format:
        "第一行是行数和列数，随后是地图：`#` 墙，`.` 空地，`S` 起点，`B` 箱子，`T` 目标点。路线中 `nsew` 表示行走，`NSEW` 表示推动。",
    },
    warehouse: {
      rules:
        "脚不沾地到达出口。每一步可以走到相邻的货箱上，也可以推倒脚下的货箱；货箱有多高，倒下后就有多长。",
      format:
        "第一行是边长和起点的行号、列号，随后是地图：`.` 地面，数字是相应高度的货箱，`E` 出口。路线中 `nsew` 表示行走，`NSEW` 表示推倒。",
    },
    mountain: {
      rules:
        "每人选一个不同的山峰，先走到某个整数坐标 x，再沿直线爬上去，途中不能高出山的轮廓。要让最后一人尽早登顶。",
      format:
        "第一行是 `N`，随后是轮廓上的 N + 2 个点 `x y`，最后 N 行是每个人的攀爬速度、行走速度和出发位置。",
    },
    sokoban: {
      rules:
        "把所有箱子推到目标点上，一次只能推一个，不能拉。最优路线先比推动次数再比移动步数，也可以反过来；答案会注明哪些已得到证明。",
      format:
        "`#` 墙，`@` 玩家，`$` 箱子，`.` 目标点，`*` 目标点上的箱子，`+` 目标点上的玩家，空格是地板。路线中 `lurd` 表示行走，`LURD` 表示推动。",
    },
  },

  // Titles
  caseCount: (count, kind) => `共 ${formatCaseCount(count, kind)}`,
  caseName: (name, caseNumber, caseCount, kind) =>
    `${name}，第 ${formatCaseCount(caseNumber, kind)}（共 ${formatCaseCount(caseCount, kind)}）`,
  pageTitle: (caseName, headline) => `${caseName}：${headline}`,

  // Outcomes
  cost: formatCost,
  invalid: { headline: "无效", detail: "它的文本有错误。" },
  impossible: { headline: "无解", detail: "已证明不存在可行路线。" },
  undecided: { headline: "未判定", detail: "搜索结束时还没有找到答案。" },
  optimalMazeRoute: "已证明最优：推动次数最少，在此前提下总步数最少。",
  optimalWarehouseRoute: "已证明最优：没有更短的路线能到达出口。",
  optimalClimbs: "已证明最优：无论怎样分配山峰，最后一人都不能更早登顶。",
  arrivalTime: (time) => `全部登顶用时 ${time}`,
  climbHeadings: { person: "人", peak: "山峰", foot: "起爬点 x", time: "到达时刻" },

  // Lower bounds
  proof: (proof) => `${proof.isBest ? "已证明最优：" : ""}${formatProof(proof)}。`,
  proofLabel: ({ first, second, isFirstOptimal, isBest }) => {
    if (!isFirstOptimal) return first.bound > 0 ? `至少 ${formatBound(first)}` : "尚未证明最优";
    if (isBest) return "已证明最优";
    return `${MEASURE_NAMES[first.measure]}最少${second.bound > 0 ? `；至少 ${formatBound(second)}` : ""}`;
  },
  bounds: ([first, second]) =>
    `任何解法都至少需要 ${formatCost([first])}${second.count > 0 ? `；${MEASURE_NAMES[first.measure]}最少的解法至少需要 ${formatCost([second])}` : ""}。`,
  boundsLabel: ([first]) => `至少 ${formatCost([first])}`,

  // The route in a link
  solverAnswer: (headline, proofLabel) =>
    `Legwork 的答案：${headline}${proofLabel ? `（${proofLabel}）` : ""}。`,
  illegalRouteHeadline: (step, letter) => `第 ${formatCount(step, "步")}（${letter}）不合法`,
  illegalRoute: (cause) => `链接中的路线违反了规则：${formatMessage(RULE_MESSAGES, cause)}。`,
  incompleteRouteHeadline: (moveCount) => `走完 ${formatCount(moveCount, "步")}仍未完成`,
  incompleteRoute: "链接中的路线合法，但没有达成目标。",
  validRoute: "链接中的路线已通过回放验证，是一个可行解。",

  // Controls
  solution: "解法",
  routeRange: (first, last, total) =>
    `第 ${formatInteger(first)} 至 ${formatCount(last, "步")}，共 ${formatCount(total, "步")}`,
  stepButtons: { first: "回到开头", back: "后退一步", forward: "前进一步", last: "跳到结尾" },
  pageButtons: { first: "第一页", back: "上一页", forward: "下一页", last: "最后一页" },
  objective: "优化目标",
  objectives: { pushes: "推动最少", moves: "移动最少" },
  share: "分享",
  link: "链接",
  downloads: { in: "输入", out: "输出", json: "JSON", png: "PNG", svg: "可嵌入的 SVG" },
  shortLinkRefused: "暂时无法生成短链接，请一分钟后再试。",
  input: "输入",
  judgeOutput: "标准答案",
  caseInput: "本组输入",
  caseOutput: "本组输出",
} satisfies English.ViewMessages;
