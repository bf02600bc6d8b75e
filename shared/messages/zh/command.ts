import type * as English from "../en/command.ts";
import { formatDuration } from "../formatting.ts";
import { formatCost, formatCount, STATUS_NAMES, TIME_UNITS } from "./phrases.ts";

const READ_ERROR_REASONS: Record<string, string> = {
  ENOENT: "文件不存在",
  EISDIR: "这是一个目录",
  EACCES: "没有权限",
};

function formatTime(durationMs: number): string {
  return formatDuration(durationMs, TIME_UNITS, 1);
}

function formatCounts(finishedCount: number, total?: English.CaseTotal): string {
  const suffix = total ? `，共${total.isExact ? "" : "约"} ${formatCount(total.count, "组")}` : "";
  return `已完成 ${formatCount(finishedCount, "组")}${suffix}`;
}

function formatSuggestion(names?: string): string {
  return names ? `是不是想输入 ${names.replaceAll(", ", " 或 ")}？` : "";
}

export const COMMAND_MESSAGES = {
  errorLabel: "错误：",
  systemError: (systemMessage) => `系统调用失败（${systemMessage}）。`,
  errorInFile: (path, message) => `${path}：${message}`,
  unreadableInput: (path, code, systemMessage) =>
    `无法读取${path === undefined ? "标准输入" : ` ${path}`}：${READ_ERROR_REASONS[code] ?? systemMessage}。`,

  // Arguments
  unknownCommand: (name, similarNames) => `没有“${name}”这个命令。${formatSuggestion(similarNames)}`,
  unknownOption: (flag, similarFlags) => `没有“${flag}”这个选项。${formatSuggestion(similarFlags)}`,
  missingArgument: (name) => `缺少参数 <${name}>。`,
  missingOption: (flags) => `必须指定选项 ${flags}。`,
  missingOptionValue: (flags) => `选项 ${flags} 缺少取值。`,
  conflictingOptions: (flags, otherFlags) => `选项 ${flags} 不能与 ${otherFlags} 同时使用。`,
  excessArguments: (name, maxCount, count) =>
    `${name} 的参数过多：至多 ${maxCount} 个，实际给了 ${count} 个。`,
  invalidOption: (flags, value, expectation) => `选项 ${flags} 不能是“${value}”。${expectation}`,
  invalidVariable: (value, variable, expectation) => `环境变量 ${variable} 不能是“${value}”。${expectation}`,
  invalidArgument: (value, name, expectation) => `参数 <${name}> 不能是“${value}”。${expectation}`,
  expectedChoice: (choices) => `可选 ${choices.join("、")}。`,
  expectedInteger: "应为整数。",
  expectedPositiveInteger: "应为不小于 1 的整数。",
  expectedCases: "应为从 1 起的组号或从小到大的区间，例如 2,5-9,100-。",
  expectedSeconds: "应为大于 0 的秒数。",
  expectedUrl: "应为以 http:// 或 https:// 开头的地址。",

  // solve and optimize
  progressWithoutRate: (finishedCount, total, elapsedMs) =>
    `${formatCounts(finishedCount, total)}，已用 ${formatTime(elapsedMs)}`,
  progressWithoutTotal: (finishedCount, rate) => `${formatCounts(finishedCount)}，每秒 ${rate} 组`,
  progress: (finishedCount, total, rate, remainingMs) =>
    `${formatCounts(finishedCount, total)}，每秒 ${rate} 组，还需 ${formatTime(remainingMs)}`,
  batchSummary: (caseCount, elapsedMs, statusCounts) =>
    `共 ${formatCount(caseCount, "组")}，用时 ${formatTime(elapsedMs)}：${statusCounts.map(([status, count]) => `${STATUS_NAMES[status]} ${formatCount(count, "组")}`).join("，")}。`,
  batchInterrupted: (remainingCases) => `已中断。要继续，请加上 --cases ${remainingCases}`,
  solutionIgnored: (levelNumber, line, isSupplied) =>
    `第 ${levelNumber} 关：${isSupplied ? "解法文件" : "输入文件"}第 ${line} 行的解法不合法或不能过关，已忽略。`,
  levelWithoutRoute: (levelNumber, status) => `第 ${levelNumber} 关：${STATUS_NAMES[status]}。`,
  levelOptimized: (levelNumber, before, after) =>
    `第 ${levelNumber} 关：优化前 ${formatCost(before)}，优化后 ${formatCost(after)}。`,
  standardInputTwice: "关卡和解法不能都来自标准输入。",

  // check and validate
  unknownCheckOption: (flag) => `没有“${flag}”这个选项。`,
  expectedKattisOperands: "参数应为 INPUT ANSWER FEEDBACK_DIR。",
  expectedCheckOperands: "参数应为 INPUT OUTPUT [ANSWER [REPORT [-appes]]]，或单独一个推箱子关卡文件。",
  unwritableReport: (code) => `无法写入 REPORT：${code}。`,
  validLabel: "校验通过：",
  validCases: (caseCount, kind) => `${formatCount(caseCount, "组")} ${kind} 数据`,
  wrongAnswerFile: (caseNumber, line, reason) =>
    `答案文件第 ${caseNumber} 组${line ? `，第 ${line} 行` : ""}：${reason}`,

  // package, link and serve
  pathExists: (path) => `${path} 已存在；请删除它，或用 --out 另选路径。`,
  packageWritten: (path, testCount) => `已写入 ${path}，含 ${formatCount(testCount, "个")}测试点。`,
  linkTooLong: (maxLength) =>
    `这道题放不进 ${formatCount(maxLength, "个")}字符的链接；请把它提交到 /api/solve 以获得短链接。`,
  portUnavailable: (port) => `端口 ${port} 已被占用或不可用；请用 --port 另选一个。`,
  serverReady: (origin) => `Legwork 已启动：${origin}`,
} satisfies typeof English.COMMAND_MESSAGES;
