import type * as English from "../en/rules.ts";
import { formatCell } from "./phrases.ts";

export const RULE_MESSAGES = {
  unknownLetter: ({ letters }) => `它不是 ${letters} 中的字母`,

  walkOffGrid: () => "会走出地图",
  walkIntoWall: (cell) => `会撞上${formatCell(cell)}的墙`,
  walkIntoBox: (cell) => `写的是行走，但${formatCell(cell)}有箱子`,
  pushWithoutBox: (cell) => `写的是推动，但${formatCell(cell)}没有箱子`,
  pushOffGrid: () => "会把箱子推出地图",
  pushIntoWall: (cell) => `会把箱子推进${formatCell(cell)}的墙里`,
  pushIntoBox: (cell) => `箱子会撞上${formatCell(cell)}的另一个箱子`,

  walkOffBoard: () => "会走出地图",
  walkOntoFloor: (cell) => `${formatCell(cell)}没有可以落脚的货箱`,
  toppleFixedCrate: () => "脚下的货箱不能推倒",
  toppleOffBoard: () => "货箱会倒出地图",
  toppleOntoCrate: (cell) => `货箱会压到${formatCell(cell)}的另一个货箱`,
} satisfies typeof English.RULE_MESSAGES;
