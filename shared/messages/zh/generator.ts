import type * as English from "../en/generator.ts";
import type { Translation } from "../message.ts";
import { formatCount } from "./phrases.ts";

export const STYLE_MESSAGES = {
  impossibleCase: () => "无解",

  tinyMaze: () => "不超过 4 × 4，箱子必须转弯",
  randomMaze: () => "墙至多占 30%，有解且至少要推三次",
  tiesMaze: () => "场地开阔，有许多同样优的路线",
  doorwayMaze: () => "箱子必须两次经过同一格",
  windingMaze: () => "两次推动之间要绕远路，由爬山法找出",
  largestMaze: () => "20 × 20，需要多次转弯",

  tinyWarehouse: () => "不超过 4 × 4，需要推倒货箱",
  randomWarehouse: () => "有解且至少要推倒两次",
  windingWarehouse: () => "疏密不限，路线很长，由爬山法找出",
  largestWarehouse: () => "8 × 8，至少要推倒四次",
  crowdedWarehouse: () => "8 × 8，状态极多",

  tinyMountain: () => "至多三人，数值较小",
  randomMountain: () => "规模和数值任意",
  endsMountain: () => "从 x = 0 起就是陡坡，起爬点落在可选范围的两端",
  grazingMountain: () => "多点共线，攀爬路线紧贴轮廓",
  tiesMountain: () => "人人相同，轮廓呈锯齿形",
  sightlineMountain: () => "坐标很大，有一点恰在最优攀爬路线上或稍有偏离",
  slowMountain: () => "速度很慢，用时超过 1,000，分配方案很关键",
  largestMountain: () => "100 人",

  tinyLevel: () => "小房间里有一两个箱子",
  randomLevel: () => "少量箱子，目标点分散",
  storeroomLevel: () => "目标点连成一片，归位顺序很关键",
  largestLevel: () => "箱子很多，目标点连成一片",
} satisfies typeof English.STYLE_MESSAGES;

const SECTION = {
  countTooLarge: (maxCount) => `至多只能生成 ${formatCount(maxCount, "组")}。`,
  textTooLarge: (maxBytes) => `生成的数据超过了 ${formatCount(maxBytes, "字节")}，请减小组数或规模。`,
} satisfies typeof English.GENERATOR_MESSAGES;

export const GENERATOR_MESSAGES: Translation<typeof English.GENERATOR_MESSAGES, typeof SECTION> = SECTION;
