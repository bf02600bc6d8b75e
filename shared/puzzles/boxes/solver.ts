/**
 * Pushing Boxes. Objective: the fewest pushes, then the fewest moves, then AcWing's tie order.
 *
 * A state is the box's cell and the sides of it that the player can reach. These determine the legal pushes, so
 * breadth-first search over them gives the fewest pushes without measuring a walk. Dynamic programming then minimizes
 * the moves backward, only over pushes that lie on a push-optimal route, and the route is reconstructed forward.
 * The cost is linear in the cells, plus a goal-directed search for the first walk and for each turn that needs a
 * detour. Tested against Dijkstra's algorithm over all (player, box) pairs.
 */
import { roundUpToPowerOfTwo } from "../../algorithms/bits.ts";
import type { Budget } from "../../core/budget.ts";
import { IMPOSSIBLE, type Solver, type SolverOutcome, UNDECIDED } from "../../core/outcome.ts";
import { ALL_DIRECTIONS, FloorGraph } from "./search/floor-graph.ts";
import { PushSearch } from "./search/push-search.ts";
import { RoutePlanner } from "./search/route-planner.ts";
import { UNREACHABLE, WalkSearch } from "./search/walk-search.ts";
import type { Maze, MazeSolution } from "./types.ts";

const BYTES_PER_CELL = 44;
const BYTES_PER_COLUMN = 4;
/** The route as bytes and as a string. */
const BYTES_PER_MOVE = 2;
const WORK_PER_CELL = 7;
const WORK_PER_MAZE = 500;
/** Tables of up to this many cells are reused, since allocating them would cost more than the search. */
const MAX_RETAINED_CAPACITY = 4096;
/** Up to this length, passing the letters as arguments is faster than a call of the native decoder. */
const MAX_SHORT_ROUTE_LENGTH = 256;
const DECODER = new TextDecoder();

export class MazeSolver implements Solver<Maze, MazeSolution> {
  private retained: { capacity: number; search: MazeSearch } | undefined;

  solve(maze: Maze, budget: Budget): SolverOutcome<MazeSolution> {
    if (maze.box === maze.target) return { status: "solved", route: "", pushes: 0, moves: 0 };
    if (!budget.consumeWork(WORK_PER_MAZE + maze.walls.length * WORK_PER_CELL)) return UNDECIDED;
    return this.acquireSearch(maze.walls.length, maze.columns, budget)?.findRoute(maze, budget) ?? UNDECIDED;
  }

  /**
   * Reserves the tables. Retained tables grow by powers of two and count at their full capacity. They are replaced by
   * tables of the exact size unless the longest route also fits, so that an outcome never depends on earlier cases.
   */
  private acquireSearch(cellCount: number, columns: number, budget: Budget): MazeSearch | undefined {
    const capacity = Math.max(roundUpToPowerOfTwo(cellCount), this.retained?.capacity ?? 0);
    const byteCount = capacity * (BYTES_PER_CELL + BYTES_PER_COLUMN);
    // An optimal route repeats no (player, box) pair.
    const maxRouteBytes = cellCount * cellCount * BYTES_PER_MOVE;
    if (capacity <= MAX_RETAINED_CAPACITY && byteCount + maxRouteBytes <= budget.availableBytes) {
      budget.reserveMemory(byteCount);
      if (this.retained?.capacity !== capacity) {
        this.retained = { capacity, search: new MazeSearch(new FloorGraph(capacity, capacity)) };
      }
      return this.retained.search;
    }
    this.retained = undefined;
    const isReserved = budget.reserveMemory(cellCount * BYTES_PER_CELL + columns * BYTES_PER_COLUMN);
    return isReserved ? new MazeSearch(new FloorGraph(cellCount, columns)) : undefined;
  }
}

/** The phases of the search, for any maze that fits in `graph`. */
class MazeSearch {
  private readonly walkSearch: WalkSearch;
  private readonly pushSearch: PushSearch;
  private readonly planner: RoutePlanner;

  constructor(private readonly graph: FloorGraph) {
    this.walkSearch = new WalkSearch(graph);
    this.pushSearch = new PushSearch(graph);
    this.planner = new RoutePlanner(graph, this.walkSearch);
  }

  findRoute(maze: Maze, budget: Budget): SolverOutcome<MazeSolution> {
    const { graph, walkSearch, pushSearch, planner } = this;
    graph.loadMaze(maze);
    const startSides = walkSearch.findReachableSides(maze.player, maze.box);
    walkSearch.chargeWork(budget);
    // A route that pushes only toward the target is push-optimal, and its search has far fewer states.
    const pushes =
      pushSearch.findMinPushes(maze, startSides, graph.getDirectionsToward(maze.box, maze.target), budget) ||
      pushSearch.findMinPushes(maze, startSides, ALL_DIRECTIONS, budget);
    if (pushes === 0) return budget.isExhausted ? UNDECIDED : IMPOSSIBLE;
    if (!planner.computeChoices(maze, pushSearch, budget)) return UNDECIDED;
    const firstChoice = planner.chooseWalk(maze.player, maze.box, startSides);
    const moves = firstChoice >> 2;
    if (
      !walkSearch.chargeWork(budget) ||
      moves >= UNREACHABLE ||
      !budget.reserveMemory(moves * BYTES_PER_MOVE)
    )
      return UNDECIDED;
    const route = planner.buildRoute(maze, firstChoice, budget);
    return route ? { status: "solved", route: decodeRoute(route), pushes, moves } : UNDECIDED;
  }
}

function decodeRoute(letters: Uint8Array): string {
  return letters.length > MAX_SHORT_ROUTE_LENGTH
    ? DECODER.decode(letters)
    : Reflect.apply(String.fromCharCode, null, letters);
}
