import type * as English from "../en/input.ts";
import { formatInteger } from "../formatting.ts";
import type { IntegerField, Marker, Mismatch } from "../parameters.ts";
import { formatCell, formatCount, formatQuote } from "./phrases.ts";

const FIELD_NAMES: Record<IntegerField["name"], string> = {
  rowCount: "行数",
  columnCount: "列数",
  boardSize: "地图边长",
  startRow: "起点的行号",
  startColumn: "起点的列号",
  personCount: "人数",
  pointX: "点的横坐标",
  pointY: "点的纵坐标",
  climbSpeed: "攀爬速度",
  walkSpeed: "行走速度",
  personStart: "出发位置",
};
const MARKER_NAMES: Record<Marker["name"], string> = {
  player: "起点",
  box: "箱子",
  target: "目标点",
  exit: "出口",
};
const END_OF_TEXT = "文本末尾";

/** Each half follows an ideograph in its sentence, so it starts with an ideograph or a quotation mark. */
function toMismatch(found: string, expected: string): Mismatch {
  return { found, expected };
}

function formatRange({ minimum, maximum }: { minimum: number; maximum: number }): string {
  return `${formatInteger(minimum)} 到 ${formatInteger(maximum)} 的整数`;
}

function formatField(field: IntegerField): string {
  return `${FIELD_NAMES[field.name]}（${formatRange(field)}）`;
}

export const INPUT_MESSAGES = {
  syntaxError: ({ case: caseNumber, line, column, found, expected }) =>
    `${caseNumber ? `第 ${caseNumber} 组，` : ""}第 ${line} 行第 ${column} 列：读到${found}，应为${expected}。`,
  syntaxErrorWithoutLineBreaks: ({ column, found, expected }) =>
    `文本中没有换行符；curl -d 会删去换行符，请改用 --data-binary 发送文件（第 1 行第 ${column} 列：读到${found}，应为${expected}）。`,

  // Any format
  blankInput: () => "请先粘贴题目。",
  noPuzzle: ({ text }) =>
    toMismatch(
      text ? formatQuote(text) : END_OF_TEXT,
      text
        ? "以一行数字或一张地图开头的题目；若推箱子关卡使用其他符号，请设置 symbols 选项"
        : "以一行数字或一张地图开头的题目",
    ),
  noCases: () => toMismatch(END_OF_TEXT, "至少一组数据"),
  tooManyCases: ({ maxCaseCount }) =>
    toMismatch("超出上限的一组数据", `每次请求至多 ${formatCount(maxCaseCount, "组")}`),

  // Contest formats
  missingIntegerLine: ({ field }) => toMismatch(END_OF_TEXT, formatField(field)),
  missingInteger: ({ field }) => toMismatch("行末", formatField(field)),
  invalidInteger: ({ text, field }) => toMismatch(formatQuote(text), formatField(field)),
  textAfterIntegers: ({ text, field }) =>
    toMismatch(formatQuote(text), `行末（${FIELD_NAMES[field.name]}之后不应再有内容）`),
  missingRow: ({ row, rowCount }) => toMismatch(END_OF_TEXT, `地图的第 ${row} 行（共 ${rowCount} 行）`),
  wrongRowLength: ({ cellCount, columnCount }) =>
    toMismatch(`一行 ${formatCount(cellCount, "格")}`, `每行 ${formatCount(columnCount, "格")}`),
  integersInGrid: ({ text }) => toMismatch(`数字${formatQuote(text)}`, "地图的下一行"),
  unknownSymbol: ({ symbol, symbols }) =>
    toMismatch(
      symbol === "\ufffd" ? "不符合 UTF-8 编码的字节" : formatQuote(symbol),
      `符号 ${symbols.join(" ")} 之一`,
    ),
  missingMarker: ({ name, letter }) =>
    toMismatch(`没有${MARKER_NAMES[name]}的地图`, `含有一个 ${letter} 的地图`),
  duplicateMarker: ({ name, letter }) =>
    toMismatch(`第二个${MARKER_NAMES[name]}`, `每张地图只有一个 ${letter}`),

  // Pushing Boxes
  extraMazeRow: () => toMismatch("多出的一行地图", "下一组的行数和列数，因为上一个迷宫的行数已够"),
  mazeTooLarge: ({ rows, columns, maxCellCount }) =>
    toMismatch(
      `一个 ${formatInteger(rows)} × ${formatInteger(columns)} 的迷宫`,
      `至多 ${formatCount(maxCellCount, "格")}`,
    ),
  ambiguousMazeRow: ({ cellCount }) =>
    toMismatch(`可能由多行连成的一行 ${formatCount(cellCount, "格")}`, "行数和列数，或者换行符"),

  // The Warehouse
  startRowOffBoard: ({ text, size }) => toMismatch(formatQuote(text), `地图内的行号（1 到 ${size}）`),
  startColumnOffBoard: ({ text, size }) => toMismatch(formatQuote(text), `地图内的列号（1 到 ${size}）`),
  startOnFloor: (cell) => toMismatch(`位于${formatCell(cell)}地面上的起点`, "位于货箱上的起点"),

  // Mysterious Mountain
  xNotIncreasing: ({ text, previousX }) =>
    toMismatch(formatQuote(text), `比前一个点的 ${previousX} 更大的横坐标`),
  endPointAboveGround: ({ text, isFirst }) =>
    toMismatch(formatQuote(text), `纵坐标 0，因为${isFirst ? "第一" : "最后一"}个点在地面上`),

  // Sokoban
  noPlayer: () => toMismatch("没有玩家的关卡", "含有一个 @ 或 + 的关卡"),
  secondPlayer: () => toMismatch("第二个玩家", "每关只有一个 @ 或 +"),
  gapInWalls: () => toMismatch("能让玩家走出地图的缺口", "四周封闭的围墙"),
  tooManyBoxes: ({ boxCount, maxBoxCount }) =>
    toMismatch(`有 ${formatCount(boxCount, "个")}箱子的关卡`, `至多 ${formatCount(maxBoxCount, "个")}`),
  unequalBoxesAndGoals: ({ boxCount, goalCount }) =>
    toMismatch(
      `有 ${formatCount(boxCount, "个")}箱子、${formatCount(goalCount, "个")}目标点的关卡`,
      "两者数量相等的关卡",
    ),
  unknownBoardSymbol: ({ symbol }) =>
    toMismatch(formatQuote(symbol), "符号 # @ + $ * . 之一或空格；若使用其他符号，请设置 symbols 选项"),
  symbolNotInAlphabet: ({ symbol, symbols }) =>
    toMismatch(formatQuote(symbol), `符号${formatQuote(symbols)}之一`),
  boardTooLarge: ({ maxSide }) => toMismatch("过大的地图", `至多 ${maxSide} × ${maxSide} 格`),
  tooManyBoardCells: ({ maxCellCount }) =>
    toMismatch("超出上限的一张地图", `每次请求至多 ${formatCount(maxCellCount, "格")}`),
  levelWithoutRows: () => toMismatch("没有任何行的关卡", "每行一个 <L> 元素"),
  malformedXml: () => toMismatch("格式有误的 XML", "格式正确的 .slc 文件"),
  rowOutsideLevel: () => toMismatch("不属于任何关卡的一行", "位于 <Level> 元素之内的行"),
  xmlTooDeep: () => toMismatch("嵌套过深的 XML", "格式正确的 .slc 文件"),
  malformedSolutions: ({ text }) => toMismatch(formatQuote(text), "路线、逐行的 JSON 或 .sok 文件"),

  // Links and options
  unknownLinkFormat: () => "此版本的 Legwork 不认识这个链接的格式。",
  corruptLink: () => "链接已损坏或不完整，请重新复制完整的链接。",
  linkTooLarge: ({ maxBytes }) => `链接解压后超过了 ${formatCount(maxBytes, "字节")}的上限。`,
  unknownCharset: ({ charset }) => `不支持字符编码${formatQuote(charset)}，请使用 UTF-8。`,
  invalidSymbols: ({ symbols }) =>
    `选项 symbols 不能是${formatQuote(symbols)}；请给出七个互不相同的字符，依次表示墙、地板、目标点、箱子、目标点上的箱子、玩家、目标点上的玩家，例如“# .$*@+”。`,
  symbolsForOtherKind: ({ kind }) => `选项 symbols 只适用于 sokoban，不适用于 ${kind}。`,
  unknownKind: ({ kind, kinds }) => `没有${formatQuote(kind)}这种题型，可选 ${kinds.join("、")}。`,
  unknownStyle: ({ style, kind, styles }) =>
    `${kind} 没有${formatQuote(style)}这种数据风格，可选 ${styles.join("、")}。`,
  optionOutOfRange: (range) =>
    `${range.kind ? `${range.kind} 的` : ""}选项 ${range.option} 必须是 ${formatRange(range)}。`,
  objectiveForOtherKind: ({ kind }) => `选项 objective 只适用于 sokoban，不适用于 ${kind}。`,
  solutionsForOtherKind: ({ kind }) => `.sok 文件只适用于 sokoban，不适用于 ${kind}。`,
  optimizeForOtherKind: ({ kind }) => `只有 sokoban 的路线可以优化；${kind} 的答案本来就是最优的。`,
  noSelectedCase: ({ caseCount }) => `选项 cases 没有选中任何数据；最后一组是第 ${caseCount} 组。`,
  unknownOption: ({ option, options }) => `没有${formatQuote(option)}这个选项，可选 ${options.join("、")}。`,
  invalidOptionValue: ({ option, value }) => `选项 ${option} 不能是${formatQuote(value)}。`,
} satisfies typeof English.INPUT_MESSAGES;
