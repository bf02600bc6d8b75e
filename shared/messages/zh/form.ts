import type * as English from "../en/form.ts";
import type { Translation } from "../message.ts";
import { formatCaseCount } from "./phrases.ts";

const SECTION = {
  copyCommand: "复制 curl 命令",
  textHidden: (fileName) =>
    `${fileName ? `${fileName} ` : "题目"}已载入，但内容太长，不在此显示。直接输入即可替换。`,
  invalidCaseNote: "无效关卡会保留编号，其余关卡仍然可以求解。",
  preview: (caseCount, invalidCount, size, kind) =>
    invalidCount > 0
      ? `共 ${formatCaseCount(caseCount, kind)}，其中 ${formatCaseCount(invalidCount, kind)}无效；首个有效的是 ${size}`
      : `共 ${formatCaseCount(caseCount, kind)}；第 ${formatCaseCount(1, kind)}是 ${size}`,
  solving: (caseCount, kind) => `服务器正在求解，共 ${formatCaseCount(caseCount, kind)}`,
  generating: (caseCount, kind) => `正在生成，共 ${formatCaseCount(caseCount, kind)}`,
  elapsedSeconds: (seconds) => `（${seconds} 秒）`,
  cancelled: "已取消。",
} satisfies typeof English.FORM_MESSAGES;

export const FORM_MESSAGES: Translation<typeof English.FORM_MESSAGES, typeof SECTION> = SECTION;
