import type * as English from "../en/board.ts";
import { formatCell, formatCount } from "./phrases.ts";

const PIECE_NAMES = { box: "箱子", anyBox: "箱子", agent: "人" };

export const BOARD_MESSAGES = {
  puzzleNames: {
    boxes: "单箱推箱子",
    warehouse: "仓库",
    mountain: "神秘的山峰",
    sokoban: "经典推箱子",
  },
  sentences: (...sentences) => sentences.join(""),
  namedSize: (name, size) => `${name}，${size}`,
  mountainSize: (personCount) => formatCount(personCount, "人"),
  levelSize: (rows, columns, boxCount) => `${rows} × ${columns}，${formatCount(boxCount, "个")}箱子`,
  invalidCase: "无效关卡",
  invalidCaseText: "无效关卡的文本",
  excerpt: (shownLength, length) =>
    `共 ${formatCount(length, "个")}字符，这里只显示前 ${formatCount(shownLength, "个")}。`,
  shading: (piece, isComplete) =>
    `着色的是${PIECE_NAMES[piece]}能到达的${isComplete ? "全部" : "部分"}位置。`,
  viewport: (center) => `只显示${formatCell(center)}附近的区域。`,
  peopleOmitted: (drawnCount) => `图中只画出了 ${drawnCount} 人。`,
  lastArrival: "最晚",
  timeAxisLegend: "细线：行走，粗线：攀爬",
} satisfies English.BoardMessages;
