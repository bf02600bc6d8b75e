import type * as English from "../en/submission.ts";
import type { Translation } from "../message.ts";
import { formatCount } from "./phrases.ts";

const SECTION = {
  prompt: {
    headline: "评测你的输出",
    detail: "粘贴你的程序对这份输入的输出，每一组都会得到评测结果。",
  },
  output: "你的输出",
  openOutput: "打开输出文件",
  forOneCase: (caseNumber) => `只评测第 ${formatCount(caseNumber, "组")}`,
  strictTies: "多解时要求符合 AcWing 的优先顺序",
  checking: "正在评测",
  openAnsweredCase: (caseNumber) => `这份输出对应第 ${formatCount(caseNumber, "组")}，点击打开`,
  acceptedCount: (acceptedCount, caseCount) =>
    `共 ${formatCount(caseCount, "组")}，通过 ${formatCount(acceptedCount, "组")}。`,
  nextFailure: (caseNumber) => `下一处错误：第 ${formatCount(caseNumber, "组")}`,
  submittedRoute: "你的路线",
  solverAnswer: "Legwork 的答案",
  shareRoute: "回放并分享你的路线",
} satisfies typeof English.SUBMISSION_MESSAGES;

export const SUBMISSION_MESSAGES: Translation<typeof English.SUBMISSION_MESSAGES, typeof SECTION> = SECTION;
