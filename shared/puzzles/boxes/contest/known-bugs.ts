/** Imitations of buggy programs, which search the states after each push. */
import { fillRegion } from "../../../algorithms/flood-fill.ts";
import { searchStates } from "../../../algorithms/state-search.ts";
import { replaySubmittedRoute } from "../../../checker/replay-submitted-route.ts";
import type { Budget } from "../../../core/budget.ts";
import { COMPASS_LETTERS, getCellOffsets, getNeighbor, OFF_GRID } from "../../../core/grid.ts";
import { IMPOSSIBLE_ANSWER } from "../../../core/output.ts";
import { countUpperCase } from "../../../core/rules.ts";
import type { BugDescription } from "../../../messages/catalog.ts";
import type { KnownBug } from "../../interfaces.ts";
import { boxesRules, WORK_PER_MOVE } from "../rules.ts";
import type { Maze, MazeSolution } from "../types.ts";

const MAX_CELL_COUNT = 10_000;
const WORK_PER_CELL = 80;
const WORK_PER_STATE = 400;
const DIRECTION_INDEXES = [0, 1, 2, 3];

type PushState = Pick<MazeSolution, "pushes" | "moves"> & Pick<Maze, "player" | "box">;

const NO_ROUTE: MazeSolution = { route: "", pushes: Infinity, moves: Infinity };

export const BOXES_BUGS: readonly KnownBug<Maze, MazeSolution>[] = [
  defineBug({ id: "movesBeforePushes" }, (graph, { moves }) => findMinMoves(graph) === moves),
  // Some order of equal push counts in the queue gives each push-optimal route that has only shortest walks.
  defineBug(
    { id: "firstArrivalKept" },
    (graph, { route, pushes, moves }, optimum) =>
      pushes === optimum.pushes && moves === countMovesWithShortestWalks(graph, route),
  ),
  defineBug({ id: "visitedByBoxCell" }, (graph, { pushes }, optimum) => {
    // The result depends on the order of the directions, and on whether the box's first cell is marked.
    const keyFunctions = [({ box }: PushState) => box, (state: PushState) => (state.pushes ? state.box : -1)];
    const isReproduced = listPermutations(DIRECTION_INDEXES).some((order) =>
      keyFunctions.some((getKey) => countPushes(graph, order, getKey) === pushes),
    );
    return isReproduced && pushes === optimum.pushes ? undefined : isReproduced;
  }),
];

/** An answer with the optimal counts can contradict a bug, but is no evidence for it, whatever its tie order. */
function defineBug(
  description: BugDescription,
  canProduceSolution: (
    graph: PushGraph,
    submitted: MazeSolution,
    optimum: MazeSolution,
  ) => boolean | undefined,
): KnownBug<Maze, MazeSolution> {
  return {
    description,
    canProduce(maze, answer, expected, budget) {
      const submitted = answer === IMPOSSIBLE_ANSWER ? NO_ROUTE : measureSolution(maze, answer, budget);
      if (!submitted) return false;
      if (expected.status !== "solved" || maze.walls.length > MAX_CELL_COUNT) return undefined;
      const isReproduced = canProduceSolution(new PushGraph(maze, budget), submitted, expected);
      const isOptimal = submitted.pushes === expected.pushes && submitted.moves === expected.moves;
      return isReproduced && isOptimal ? undefined : isReproduced;
    },
  };
}

/** Returns undefined unless `route` solves `maze`. */
function measureSolution(maze: Maze, route: string, budget: Budget): MazeSolution | undefined {
  const replay = replaySubmittedRoute({ rules: boxesRules, workPerMove: WORK_PER_MOVE }, maze, route, budget);
  if (!replay || replay.illegalMove || !boxesRules.isSolved(replay.position)) return undefined;
  return { route, pushes: countUpperCase(route), moves: route.length };
}

/** The states after each push, joined by shortest walks. Once `budget` is exhausted, no state has a successor. */
class PushGraph {
  readonly start: PushState;
  /** By state key and push direction: the moves of the walk and the push, or 0 if the push is illegal. */
  private readonly moveCounts = new Map<number, number[]>();

  constructor(
    readonly maze: Maze,
    private readonly budget: Budget,
  ) {
    this.start = { player: maze.player, box: maze.box, pushes: 0, moves: 0 };
  }

  getKey({ player, box }: PushState): number {
    return player * this.maze.walls.length + box;
  }

  listSuccessors(state: PushState, order: readonly number[]): PushState[] {
    if (!this.budget.consumeWork(WORK_PER_STATE)) return [];
    const moveCounts = this.moveCounts.get(this.getKey(state)) ?? this.countMoves(state);
    this.moveCounts.set(this.getKey(state), moveCounts);
    const offsets = getCellOffsets(this.maze.columns);
    return order
      .filter((direction) => moveCounts[direction] > 0)
      .map((direction) => ({
        player: state.box,
        box: state.box + offsets[direction],
        pushes: state.pushes + 1,
        moves: state.moves + moveCounts[direction],
      }));
  }

  private countMoves({ player, box }: PushState): number[] {
    const { rows, columns, walls } = this.maze;
    // 1 more than the walking distance, so that 0 marks an unreachable cell.
    const moveCounts = new Int32Array(walls.length);
    moveCounts[player] = 1;
    const cells = fillRegion(
      [player],
      getCellOffsets(columns),
      walls.with(box, 1),
      (cell, origin, direction) => {
        if (getNeighbor(rows, columns, origin, direction) === OFF_GRID) return false;
        moveCounts[cell] = moveCounts[origin] + 1;
        return true;
      },
    );
    this.budget.consumeWork(walls.length + cells.length * WORK_PER_CELL);
    return DIRECTION_INDEXES.map((direction) => {
      const [origin, destination] = [direction ^ 1, direction].map((side) =>
        getNeighbor(rows, columns, box, side),
      );
      return origin !== OFF_GRID && walls[destination] === 0 ? moveCounts[origin] : 0;
    });
  }
}

/** The number of moves that the pushes of `route` take with shortest walks. */
function countMovesWithShortestWalks(graph: PushGraph, route: string): number | undefined {
  let state: PushState | undefined = graph.start;
  for (const letter of route.replace(/[a-z]+/g, "").toLowerCase()) {
    state &&= graph.listSuccessors(state, [COMPASS_LETTERS.indexOf(letter)])[0];
  }
  return state?.moves;
}

/** The push count that a breadth-first search returns if it visits one state for each key. */
function countPushes(
  graph: PushGraph,
  order: readonly number[],
  getKey: (state: PushState) => number,
): number {
  const space = { getKey, getSuccessors: (state: PushState) => graph.listSuccessors(state, order) };
  return searchStates(graph.start, space, ({ box }) => box === graph.maze.target).goal?.depth ?? Infinity;
}

/** Label-correcting search for the minimum number of moves, whatever the number of pushes. */
function findMinMoves(graph: PushGraph): number {
  const minMovesByKey = new Map<number, number>();
  let minMoves = Infinity;
  const queue = [graph.start];
  for (const state of queue) {
    if (state.box === graph.maze.target) minMoves = Math.min(minMoves, state.moves);
    for (const successor of state.moves < minMoves ? graph.listSuccessors(state, DIRECTION_INDEXES) : []) {
      const key = graph.getKey(successor);
      if (successor.moves >= (minMovesByKey.get(key) ?? Infinity)) continue;
      minMovesByKey.set(key, successor.moves);
      queue.push(successor);
    }
  }
  return minMoves;
}

function listPermutations(items: readonly number[]): number[][] {
  if (items.length === 0) return [[]];
  return items.flatMap((head, index) =>
    listPermutations(items.toSpliced(index, 1)).map((tail) => [head, ...tail]),
  );
}
