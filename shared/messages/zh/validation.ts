import type * as English from "../en/validation.ts";
import { formatInteger } from "../formatting.ts";
import { formatQuote } from "./phrases.ts";

const CHARACTER_NAMES: Record<string, string> = {
  "": "文件末尾",
  "\n": "换行符",
  "\r": "回车符",
  "\t": "制表符",
  " ": "空格",
  "\ufeff": "字节顺序标记（BOM）",
};

const QUANTITY_NAMES = {
  rowCount: "行数",
  columnCount: "列数",
  boardSize: "地图边长",
  crateHeight: "货箱高度",
  personCount: "人数",
  coordinate: "坐标",
  peakHeight: "中间点纵坐标",
  climbSpeed: "攀爬速度",
  walkSpeed: "行走速度，且大于攀爬速度",
};

function describeText(text: string): string {
  return CHARACTER_NAMES[text.slice(0, 1)] ?? formatQuote(text.split("\n", 1)[0]);
}

export const VALIDATION_MESSAGES = {
  inexactFormat: ({ found, expected }) => ({
    found: describeText(found),
    expected: `${describeText(expected)}（按评测系统的严格格式）`,
  }),
  outsideJudgeLimits: ({ quantity, value, minimum, maximum }) => ({
    found: formatQuote(String(value)),
    expected: `原题范围 ${formatInteger(minimum)} 到 ${formatInteger(maximum)} 之内的${QUANTITY_NAMES[quantity]}`,
  }),
} satisfies typeof English.VALIDATION_MESSAGES;
