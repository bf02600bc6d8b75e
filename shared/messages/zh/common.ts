import type * as English from "../en/common.ts";
import type { Translation } from "../message.ts";

const SECTION = {
  copied: "已复制",
  copyRefused: "浏览器不允许复制。",
  scriptUnavailable: "页面的一部分加载失败，可以试试刷新页面。",
  solverUnavailable: "求解器无法在此浏览器中运行，可以试试刷新页面。",
  unreadableFile: "无法读取这个文件。",
  storageProblems: {
    evicted: "浏览器的存储空间已满，最早保存的内容已被删除。",
    full: "浏览器的存储空间已满，刷新页面可能丢失最近的改动。",
    denied: "浏览器禁止了本地存储，刷新页面可能丢失当前内容。",
  },
  clearStorage: "清除本地记录",
  confirmClearStorage: "要删除此浏览器中保存的文本、绘制的地图、游戏进度和个人最佳成绩吗？",
} satisfies typeof English.COMMON_MESSAGES;

export const COMMON_MESSAGES: Translation<typeof English.COMMON_MESSAGES, typeof SECTION> = SECTION;
