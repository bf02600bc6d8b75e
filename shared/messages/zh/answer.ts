import type * as English from "../en/answer.ts";
import { formatDuration } from "../formatting.ts";
import type { Translation } from "../message.ts";
import { formatCaseCount, formatCount, STATUS_NAMES, TIME_UNITS } from "./phrases.ts";

export function formatTime(durationMs: number): string {
  return formatDuration(durationMs, TIME_UNITS, 0);
}

const SECTION = {
  mode: "模式",
  modes: { replay: "回放", play: "试玩", edit: "编辑", check: "评测" },
  newBoard: (name) => `${name}：新地图`,
  unfinishedEdit: "还没画完的地图在“编辑”中；这里显示的是它之前的版本。",
  rules: "规则",
  inputAndOutput: "输入与标准答案",
  switchingObjective: { pushes: "正在求推动最少的解……", moves: "正在求移动最少的解……" },

  // Replay
  run: "播放",
  pause: "暂停",
  step: "进度",
  speed: "速度",
  playFromHere: "从这里接着玩",
  copyRoute: "复制路线",
  improve: "优化",
  showSolverRoute: "查看 Legwork 的路线",

  // Jobs in the Web Worker
  elapsedTime: formatTime,
  jobLabel: (label) => `${label}：`,
  cancellation: { action: "取消", result: (elapsedMs) => `已在 ${formatTime(elapsedMs)}后取消。` },
  pending: { headline: "正在搜索……", detail: "暂时还没有答案。" },
  search: "在浏览器中搜索",
  searching: (remainingCount, kind) =>
    `正在浏览器中搜索${remainingCount === undefined ? "" : `，还剩 ${formatCaseCount(remainingCount, kind)}`}`,
  searchExhausted: (elapsedMs) => `搜索了 ${formatTime(elapsedMs)}仍没有结果，已停止。`,

  // Requests
  serverUnreachable: "无法连接服务器。",
  serverTimeout: (seconds) => `服务器在 ${seconds} 秒内没有响应。`,
  serverError: (status) => `服务器出错，状态码为 ${status}。`,
  truncatedResponse: "服务器的响应不完整。",
  malformedResponse: "无法解析服务器的响应。",
  localFallback: (reason, lacksShortLink) =>
    `${reason}已改在浏览器中求解${lacksShortLink ? "，因此没有短链接" : ""}。`,

  // Sharing
  copyLink: "复制链接",
  copyText: "复制文本",
  shortLink: "短链接",
  picture: "图片",
  pictureUnavailable: "图片加载失败。",
  download: (extension) => `下载 .${extension} 文件`,
  openAtStep: (step) => `打开时停在第 ${formatCount(step, "步")}`,
  shortLinkNote: "生成短链接会永久保存这道题。",
  noStorageNote: "你选择了不保存任何内容，因此没有短链接。",
  puzzleTooLong: "这道题太长，放不进链接。",
  routeTooLong: "路线太长，放不进链接，因此这个链接只会打开题目。",
  unfinishedLink: "当前编辑的内容还不是有效的题目，因此没有链接和答案。请先完成它，或复制它的文本。",
  unfinishedCopy: "编辑尚未完成，没有复制任何内容。",
  incompleteOutput: (statusCounts) =>
    `复制的答案不完整：其中${statusCounts.map(({ status, count }) => `有 ${formatCount(count, "组")}${STATUS_NAMES[status]}`).join("，")}。`,

  // The keys, and their actions
  keyboardShortcuts: "快捷键",
  close: "关闭",
  anyMode: "任何模式",
  spaceKey: "空格",
  undo: "撤销",
  redo: "重做",
  nothingToUndo: "没有可以撤销的操作。",
  nothingToRedo: "没有可以重做的操作。",
  restart: "重来",
  shortcuts: {
    playback: "播放或暂停",
    step: "后退或前进一步",
    seek: "回到开头或跳到结尾",
    move: "移动，也可以用 WASD",
    hint: "下一条提示",
    nextLevel: "过关后进入下一关",
    adjacentCase: "上一组或下一组",
    help: "显示本列表",
  },
} satisfies typeof English.ANSWER_MESSAGES;

export const ANSWER_MESSAGES: Translation<typeof English.ANSWER_MESSAGES, typeof SECTION> = SECTION;
