import type * as English from "../en/stress.ts";
import type { TestGroupName } from "../parameters.ts";
import { formatCount } from "./phrases.ts";

const SOURCE_NAMES = { suite: "内置数据", random: "随机数据", file: "文件中的数据" };

function formatGroup({ source, name }: TestGroupName): string {
  const names = {
    suite: `内置数据“${name}”`,
    "judge-size": "原题规模的文件",
    random: `随机数据“${name}”`,
    file: `文件“${name}”`,
  };
  return names[source];
}

function formatLocation(acceptedCount: number, group: TestGroupName): string {
  return `出现在${formatGroup(group)}中，此前已通过 ${formatCount(acceptedCount, "组")}`;
}

export const STRESS_MESSAGES = {
  // Progress
  progress: (seconds, status) => `[${seconds} 秒] ${status}`,
  preparing: (name) => `正在准备 ${name}`,
  starting: "正在启动程序",
  searching: (acceptedCount, hasTimeout, group) =>
    `已通过 ${formatCount(acceptedCount, "组")}${hasTimeout ? "，出现过超时" : ""}；正在对拍${formatGroup(group)}`,
  shrinking: (length) => `发现错误；数据已缩小到 ${formatCount(length, "个")}字符`,
  solvingTests: "正在求解测试数据",
  grading: (gradedCount, programCount) =>
    `已评测 ${gradedCount} 个程序，共 ${formatCount(programCount, "个")}`,

  // Test files
  missingDirectory: (path) => `无法读取 ${path}：目录不存在。`,
  noTestFiles: (path) => `${path} 中没有 .in 文件。`,
  noSolvableCase: (path) => `${path}：其中没有一组是 Legwork 能解出的。`,
  casesOmitted: (path, caseCount) =>
    `${path}：已跳过 Legwork 无法读取或解出的 ${formatCount(caseCount, "组")}。`,
  noCaseTested: "没有测到任何数据。请加大 --duration 或减小 --size。",
  interruptedEarly: "已中断，程序还没有答出任何一组。",

  // Headlines. A `headline` parameter is one of these, in color.
  failureTypes: {
    wrong: "答案错误",
    malformed: "格式错误",
    crash: "运行错误",
    timeout: "超时",
  },
  noFailure: "未发现错误",
  interrupted: (report) => `已中断。${report}`,
  failureFound: (headline, acceptedCount, group, isMinimal) =>
    `${headline}：${formatLocation(acceptedCount, group)}。${isMinimal ? "" : "目前"}最小的出错数据：`,
  noFailureFound: (headline, caseCount, seed) =>
    `${headline}：共对拍 ${formatCount(caseCount, "组")}${seed === undefined ? "" : `，随机种子为 ${seed}`}。`,

  // The rows of a report
  labels: {
    test: "测试点",
    compiler: "编译信息",
    input: "输入",
    sequence: "多组数据",
    case: "组号",
    output: "你的输出",
    expected: "最优答案",
    reason: "说明",
    stderr: "标准错误",
    cause: "可能原因",
    advice: "建议",
    link: "回放",
    flaky: "不稳定",
    answers: "正确性",
    timeout: "超时",
    coverage: "已测数据",
    slowest: "最慢一组",
    time: "用时",
  },
  emptyOutput: "（无输出）",
  omittedLines: (lineCount) => `（省略 ${formatCount(lineCount, "行")}）`,
  passedOnce: "程序也曾通过这份数据；是不是有变量没有初始化？",
  failedOnce: (failureName) => `有一次运行出错（${failureName}），但用同样的输入重跑都没有复现。`,
  noWrongAnswer: (caseCount) => `${formatCount(caseCount, "组")}中没有答案错误。`,
  otherTimeout: (acceptedCount, group) => `程序还出现了超时：${formatLocation(acceptedCount, group)}。`,
  sequenceTimeout: "每一组单独运行都能通过，但合在一起就会超时。",
  sequenceFailure: (caseCount, mayKeepState) =>
    `每一组单独运行都能通过，只有这 ${caseCount} 组连在一起时才出错${mayKeepState ? "；是不是多测没有清空？" : "。"}`,
  slowestCase: (seconds, startupSeconds) => `单组用时 ${seconds} 秒；仅启动就需要 ${startupSeconds} 秒。`,
  judgeFileTime: (seconds, caseCount) =>
    `原题规模的文件（${caseCount} 组最大规模的随机数据）用时 ${seconds} 秒。`,
  judgeFileTimeout: (seconds, caseCount) =>
    `原题规模的文件（${caseCount} 组最大规模的随机数据）用时超过 ${seconds} 秒。`,
  coverage: (source, acceptedCount, caseCount, names) =>
    `${SOURCE_NAMES[source]} ${formatCount(caseCount, "组")}${acceptedCount < caseCount ? `中的 ${formatCount(acceptedCount, "组")}` : ""}：${names.join("、")}`,
  endedEarly: "还没测到随机数据就结束了，内置数据也可能没有测完。请加大 --duration。",

  // The table of `grade`
  columns: {
    verdict: "结果",
    passed: "通过",
    time: "用时",
    program: "程序",
  },
  verdicts: {
    accepted: "答案正确",
    wrong: "答案错误",
    malformed: "格式错误",
    crash: "运行错误",
    timeout: "超时",
    "compile-error": "编译错误",
    error: "无法运行",
    interrupted: "已中断",
  },
  seconds: (seconds) => `${seconds} 秒`,
  programVerdict: (program, verdict) => `${program}：${verdict}`,
} satisfies typeof English.STRESS_MESSAGES;
