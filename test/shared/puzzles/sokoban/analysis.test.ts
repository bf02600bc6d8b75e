/** Compares the analysis with an exhaustive search of the state graph. */
import { expect, test } from "vitest";
import { Random } from "../../../../shared/algorithms/random.ts";
import { getMoveLetters, listSuccessors } from "../../../../shared/core/rules.ts";
import {
  findDeadlockedBoxes,
  findLiveCells,
  findReachableCells,
} from "../../../../shared/puzzles/sokoban/analysis.ts";
import { sokobanGenerator } from "../../../../shared/puzzles/sokoban/generator.ts";
import { sokobanRules } from "../../../../shared/puzzles/sokoban/rules.ts";
import { parseBoard } from "../../../../shared/puzzles/sokoban/text/board.ts";

const sortUnique = (cells) => [...new Set(cells)].sort((first, second) => first - second);
const listMarkedCells = (mask) => [...mask.keys()].filter((cell) => mask[cell]);
const getKey = ({ player, boxes }) => `${player} ${sortUnique(boxes)}`;

function generateLevels(styleName, count, size) {
  const random = new Random(1);
  const { createCase, sizeRange } = sokobanGenerator.styles[styleName];
  return Array.from({ length: count }, () =>
    createCase(random, () => size ?? random.sampleInteger(...sizeRange)),
  );
}

/** Every position that is reachable from `start`, with its predecessors. */
function buildStateGraph(start) {
  const nodes = new Map([[getKey(start), { position: start, predecessors: [] }]]);
  for (const node of nodes.values()) {
    for (const position of listSuccessors(sokobanRules, node.position, getMoveLetters(sokobanRules))) {
      const key = getKey(position);
      if (!nodes.has(key)) nodes.set(key, { position, predecessors: [] });
      nodes.get(key).predecessors.push(node);
    }
  }
  return [...nodes.values()];
}

test("the reachable cells are exactly those that a box occupies in some position", () => {
  expect.assertions(80);
  for (const level of generateLevels("tiny", 40)) {
    const { cells, isComplete } = findReachableCells(level);
    const expectedCells = sortUnique(buildStateGraph(level).flatMap(({ position }) => position.boxes));
    expect(isComplete).toBe(true);
    expect(listMarkedCells(cells)).toEqual(expectedCells);
  }
});

test("reachability is incomplete if the search reaches its state limit", () => {
  const [level] = generateLevels("random", 1, 20);
  const { cells, isComplete } = findReachableCells(level);
  expect(isComplete).toBe(false);
  expect(listMarkedCells(cells)).toEqual(expect.arrayContaining(level.boxes));
});

test("no solvable position has a deadlocked box", () => {
  let deadlockCount = 0;
  for (const level of generateLevels("storeroom", 20, 7)) {
    const nodes = buildStateGraph(level);
    const solvableNodes = new Set(nodes.filter(({ position }) => sokobanRules.isSolved(position)));
    for (const { predecessors } of solvableNodes) for (const node of predecessors) solvableNodes.add(node);
    const liveCells = findLiveCells(level);
    const deadlockedNodes = nodes.filter(
      ({ position }) => findDeadlockedBoxes(position, liveCells).length > 0,
    );
    expect(deadlockedNodes.filter((node) => solvableNodes.has(node))).toEqual([]);
    deadlockCount += deadlockedNodes.length;
  }
  expect(deadlockCount).toBeGreaterThan(1_000);
});

test("a box on a dead square is deadlocked, although it can move", () => {
  const level = parseBoard(["#######", "#  $  #", "# @ . #", "#######"]).value;
  expect(findDeadlockedBoxes(level)).toEqual(level.boxes);
});

test("two boxes are in a freeze deadlock, although either alone could reach a goal", () => {
  const level = parseBoard(["########", "#. $$ .#", "#  @   #", "########"]).value;
  expect(findDeadlockedBoxes(level)).toEqual(level.boxes);
  expect(findDeadlockedBoxes({ ...level, boxes: level.boxes.slice(1) })).toEqual([]);
});
