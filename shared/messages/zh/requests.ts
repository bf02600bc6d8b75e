import type * as English from "../en/requests.ts";
import { formatInteger } from "../formatting.ts";
import { formatCount, formatQuote } from "./phrases.ts";

const JSON_ADVICE = '请发送 {"input": "…"}，或改用其他内容类型直接发送文本';
const SOURCE_NAMES = { field: "字段", parameter: "参数" };
const TYPE_NAMES = { integer: "整数", string: "字符串" };

function formatInvalidValue({ source, name }: English.RequestValue, expectation: string): string {
  return `${SOURCE_NAMES[source]} ${name} 的值无效，${expectation}。`;
}

export const REASON_PHRASES = {
  400: "请求有误",
  404: "页面不存在",
  405: "不支持此请求方法",
  413: "内容过大",
  429: "请求过于频繁",
  500: "服务器内部错误",
  503: "服务暂不可用",
} satisfies typeof English.REASON_PHRASES;

export const REQUEST_MESSAGES = {
  unknownPath: () => "这个地址下没有任何内容。",
  wrongMethod: ({ path, method }) => `请用 ${method} 方法调用 ${path}。`,
  internalError: () => "服务器出了点问题。",
  rateLimited: ({ seconds }) =>
    `来自此地址的长时间搜索过多；请 ${seconds} 秒后再试，或在自己的电脑上运行 legwork。`,

  // The body
  incompleteBody: () => "上传中途断开了。",
  bodyTooLarge: ({ maxBytes }) => `每次请求至多 ${formatCount(maxBytes, "字节")}；legwork 命令没有这个限制。`,
  tooManyFields: ({ maxFieldCount }) => `请求体至多包含 ${formatCount(maxFieldCount, "个")}字段或值。`,
  notJsonObject: () => `请求体不是 JSON 对象，因此缺少 input；${JSON_ADVICE}。`,
  malformedJson: () => `请求体不是有效的 JSON；${JSON_ADVICE}。`,
  malformedForm: () => "请求体不是表单；请发送 JSON，或像 curl -F 那样发送 multipart 字段。",

  // Options
  unknownField: ({ name, names }) => `没有${formatQuote(name)}这个字段，可用的字段有 ${names.join("、")}。`,
  missingValue: ({ source, name }) => `缺少${SOURCE_NAMES[source]} ${name}。`,
  unknownValue: (value) => formatInvalidValue(value, `可选 ${value.choices.join("、")}`),
  wrongType: (value) => formatInvalidValue(value, `应为${TYPE_NAMES[value.type]}`),
  valueTooSmall: (value) => formatInvalidValue(value, `不能小于 ${formatInteger(value.minimum)}`),
  valueTooLarge: (value) => formatInvalidValue(value, `不能大于 ${formatInteger(value.maximum)}`),
  conflictingStorageOptions: () => "“不保存任何内容”和“生成短链接”不能同时勾选，请取消其中一项。",
  generatedTextTooLarge: ({ caseCount }) =>
    `一次请求只能生成 ${formatCount(caseCount, "组")}这样的数据；legwork 命令没有这个限制。`,

  // Links
  caseOutOfRange: ({ caseNumber, caseCount }) =>
    `没有第 ${caseNumber} 组：这个链接只有 ${formatCount(caseCount, "组")}。`,
  replayTooLong: ({ moveCount }) =>
    `回放 ${formatCount(moveCount, "步")}超出了本服务器的计算额度；请去掉链接中的 step 再打开。`,
  missingRecord: () => "这个链接下没有保存题目；如果链接是刚生成的，可能要过一分钟才能访问。",
  corruptRecord: () => "这个链接保存的题目已损坏；为同一道题重新生成短链接即可恢复。",
  storeUnavailable: () => "暂时无法访问短链接的存储，请一分钟后再试。",
} satisfies typeof English.REQUEST_MESSAGES;
