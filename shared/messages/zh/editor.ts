import type * as English from "../en/editor.ts";
import type { Translation } from "../message.ts";
import { formatCount } from "./phrases.ts";

const PIECE_NAMES = { player: "起点", box: "箱子", target: "目标点", goal: "目标点" };

const SECTION = {
  caseText: "本组的文本",
  noBoard: "文本中没有可以绘制的地图。",
  noBoardToChange: "文本中没有可以修改的地图，请先改正文本。",
  severalCases: "一次只能编辑一组。",
  draftHeadline: "题目还不完整",
  invalidDraft: "补全之后就会给出答案。",
  incompleteDraft: (missingPieces) => `还缺少：${missingPieces.join("、")}。`,

  // Any grid
  wall: "墙",
  floor: "空地",
  box: "箱子",
  resizeActions: {
    wider: "加一列",
    narrower: "减一列",
    taller: "加一行",
    shorter: "减一行",
    larger: "扩大",
    smaller: "缩小",
  },
  cellUnchanged: "没有变化：那里本来就是这样。",
  outsideBoard: "那里在地图之外。",
  pieceOnEdge: "这样会删掉边上的物件，请先把它移开。",

  boxes: {
    instructions: "选择一种工具，然后在迷宫上点击或拖动。",
    player: "起点",
    target: "目标点",
    missingMarker: (marker) => PIECE_NAMES[marker],
    cellOccupied: (marker) => `${PIECE_NAMES[marker]}在这一格上，请先把它移开。`,
    tooSmall: "迷宫至少要有一行一列。",
    tooLarge: (maxCellCount) => `迷宫至多有 ${formatCount(maxCellCount, "格")}。`,
  },
  warehouse: {
    instructions: "选择一种工具，然后在地图上点击或拖动。其他高度（1 到 9）可以直接写在文本中。",
    crate: (height) => `货箱 ${height}`,
    agent: "起点",
    exit: "出口",
    missingExit: "出口",
    exitOnCell: "出口在这一格上，请先把它移开。",
    agentOnCell: "起点必须在货箱上，请先移动起点。",
    tooLarge: (maxSize) => `仓库最大为 ${maxSize} × ${maxSize}。`,
  },
  mountain: {
    instructions: "拖动轮廓上的点和山下的人。速度可以直接在文本中修改。",
    move: "移动",
    addPerson: "增加一人",
    removePerson: "减少一人",
    unchanged: "没有变化：请拖动一个点或一个人。点不能越过左右相邻的点。",
    noRoomForPoint: "没有位置再加一个点了，请先把两个点拉开。",
    tooSmall: "至少要有一人。",
    tooLarge: (maxPersonCount) => `至多只能有 ${formatCount(maxPersonCount, "人")}。`,
  },
  sokoban: {
    instructions: "选择一种工具，然后在地图上点击或拖动。再次点击箱子或目标点可以删除它。",
    player: "玩家",
    goal: "目标点",
    missingPlayer: "玩家",
    missingPieces: (piece, missingCount, presentCount) =>
      `${missingCount === 1 && presentCount === 0 ? "" : formatCount(missingCount, "个")}${PIECE_NAMES[piece]}`,
    playerOnCell: "玩家在这一格上，请先把玩家移开。",
    boxOnCell: "这一格上有箱子，请先删除它。",
    borderCell: "最外一圈只能是墙。可以用“加一列”和“加一行”扩大地图。",
    tooSmall: (minSide) => `关卡最小为 ${minSide} × ${minSide}。`,
    tooLarge: (maxSide) => `关卡最大为 ${maxSide} × ${maxSide}。`,
  },
} satisfies typeof English.EDITOR_MESSAGES;

export const EDITOR_MESSAGES: Translation<typeof English.EDITOR_MESSAGES, typeof SECTION> = SECTION;
