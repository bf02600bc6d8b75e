import { listSymmetries } from "../../algorithms/grid-symmetries.ts";
import { createSampler, interleaveCases, parseStoredCases, type SuiteGroup } from "../suite-groups.ts";
import { MAX_JUDGE_SIDE } from "./contest/judge.ts";
import {
  COUNTEREXAMPLES,
  DETOURS,
  MAX_MOVE_CASES,
  MAX_PUSH_CASES,
  MAX_WALK_CASES,
  REVISITS,
  SAMPLE,
} from "./contest/suite-cases.ts";
import { boxesGenerator } from "./generator.ts";
import { toMarkedGrid, toMaze } from "./marked-grid.ts";
import { boxesParser } from "./parser.ts";
import { MazeSolver } from "./solver.ts";
import type { Maze } from "./types.ts";

export function createMazeSuite(): SuiteGroup<Maze>[] {
  const { styles } = boxesGenerator;
  const sampleCases = createSampler(new MazeSolver());
  const parseSymmetries = (texts: string[]): Maze[] =>
    parseStoredCases(boxesParser, texts).flatMap(listMazeSymmetries);
  return [
    { name: "sample", cases: parseStoredCases(boxesParser, SAMPLE) },
    {
      name: "smallest",
      cases: [
        [1, 3],
        [3, 1],
        [2, 2],
        [1, 4],
        [4, 1],
        [2, 3],
      ].flatMap(listPlacements),
    },
    { name: "lines", cases: parseSymmetries(listLongestLines()) },
    { name: "traps", cases: parseSymmetries(COUNTEREXAMPLES) },
    { name: "many-tiny", cases: sampleCases(styles.tiny, 1100) },
    { name: "ties", cases: sampleCases(styles.ties, 200) },
    { name: "doorways", cases: sampleCases(styles.doorway, 50) },
    {
      name: "winding",
      cases: [6, 8, 11].flatMap((size) => sampleCases(styles.winding, 10, size)).flatMap(listMazeSymmetries),
    },
    {
      name: "large-then-small",
      cases: interleaveCases(sampleCases(styles.random, 20), sampleCases(styles.impossible, 20, 4)),
    },
    { name: "revisits", cases: parseSymmetries(REVISITS) },
    { name: "detours", cases: parseSymmetries(DETOURS) },
    { name: "longest-walks", cases: parseSymmetries(MAX_WALK_CASES) },
    { name: "most-pushes", cases: parseSymmetries(MAX_PUSH_CASES) },
    { name: "most-moves", cases: parseSymmetries(MAX_MOVE_CASES) },
    { name: "largest", cases: sampleCases(styles.largest, 10) },
    { name: "most-states", cases: listOpenMazes() },
  ];
}

function listMazeSymmetries(maze: Maze): Maze[] {
  return listSymmetries(toMarkedGrid(maze)).map(toMaze);
}

/** Every placement of the three markers in a maze without walls. */
function listPlacements([rows, columns]: number[]): Maze[] {
  const walls = new Uint8Array(rows * columns);
  const cells = [...walls.keys()];
  return cells
    .flatMap((player) =>
      cells.flatMap((box) => cells.map((target) => ({ rows, columns, walls, player, box, target }))),
    )
    .filter(({ player, box, target }) => new Set([player, box, target]).size === 3);
}

function listLongestLines(): string[] {
  const floor = ".".repeat(MAX_JUDGE_SIDE - 4);
  const rows = [`SB${floor}.T`, `S${floor}.BT`, `SB${floor}#T`, `.BS${floor}T`];
  return [
    ...rows.map((row) => `1 ${MAX_JUDGE_SIDE}/${row}`),
    `2 ${MAX_JUDGE_SIDE}/.B${floor}.T/${floor}...S`,
  ];
}

/** The largest mazes with almost no walls. A search visits nearly every state, and all where walls enclose the target. */
function listOpenMazes(): Maze[] {
  const lastCell = MAX_JUDGE_SIDE ** 2 - 1;
  const createMaze = (player: number, box: number, target: number, wallCells: number[] = []): Maze => {
    const walls = new Uint8Array(lastCell + 1);
    for (const cell of wallCells) walls[cell] = 1;
    return { rows: MAX_JUDGE_SIDE, columns: MAX_JUDGE_SIDE, walls, player, box, target };
  };
  return [
    createMaze(lastCell - 1, MAX_JUDGE_SIDE + 1, lastCell),
    createMaze(lastCell, lastCell - MAX_JUDGE_SIDE - 1, 0),
    createMaze(lastCell, MAX_JUDGE_SIDE + 2, 0, [1, MAX_JUDGE_SIDE]),
    createMaze(0, 2 * MAX_JUDGE_SIDE - 2, lastCell - MAX_JUDGE_SIDE + 1),
  ];
}
