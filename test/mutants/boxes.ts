import { abortAfter, insertAfter, type ProgramFamily, type Substitution } from "./program.ts";

const NEXT_COST = "Cost nextCost(cost.first + isPush, cost.second + 1);";
const POP = "frontier.pop();";

const truncateRoute = (byteCount: number): Substitution[] => [
  ["return route;", `return route.substr(0, ${byteCount - 1});`],
];
const packCost = (pushWeight: number): Substitution[] => [
  [NEXT_COST, `Cost nextCost(cost.first + isPush * ${pushWeight} + 1, 0);`],
];

export const DIJKSTRA_PROGRAMS: ProgramFamily = {
  kind: "boxes",
  fileName: "boxes.cpp",
  mutants: {
    "route-buffer-256": truncateRoute(256),
    "route-buffer-512": truncateRoute(512),
    "route-buffer-1000": truncateRoute(1000),
    "route-buffer-1024": truncateRoute(1024),
    "route-buffer-2000": truncateRoute(2000),
    "push-weight-10": packCost(10),
    "push-weight-100": packCost(100),
    "push-weight-256": packCost(256),
    "push-weight-400": packCost(400),
    "fewest-moves": packCost(0),
    "moves-ignored": [["cost.second + 1", "0"]],
    "pushes-in-char": [["cost.first + isPush", "(signed char)(cost.first + isPush)"]],
    "moves-in-byte": [["cost.second + 1", "(unsigned char)(cost.second + 1)"]],
    "parent-in-short": [["int parent[", "unsigned short parent["]],
    "stamp-in-byte": [["int visitStamp[", "unsigned char visitStamp["]],
    "queue-100000": [abortAfter(POP, "popCount >= 100000")],
    "side-19": [["SIDE = 20", "SIDE = 19"]],
    "column-bound-inclusive": [["column >= columns) return", "column > columns) return"]],
    "rows-and-columns-swapped": [
      ["row >= rows || column < 0 || column >= columns", "row >= columns || column < 0 || column >= rows"],
    ],
    "rows-wrap-around": [
      [
        "column < 0 || column >= columns) return -1;",
        "column < 0 || column >= (columns == SIDE ? SIDE + 1 : columns)) return -1; if (column == SIDE) column = 0, row++; if (row == rows) return -1;",
      ],
    ],
    "queue-150000": [abortAfter(POP, "popCount >= 150000")],
    "case-number-in-char": [["caseNumber, solveMaze()", "(signed char)caseNumber, solveMaze()"]],
    "target-blocks-player": [["nextPlayer < 0 ||", "nextPlayer < 0 || nextPlayer == target ||"]],
    "start-cell-is-wall": [
      ["grid[row][column] != '#'", "grid[row][column] != '#' && grid[row][column] != 'S'"],
    ],
  },
  equivalents: { "push-weight-100000": packCost(100_000), "route-buffer-4096": truncateRoute(4096) },
};

export const NESTED_SEARCH_PROGRAMS: ProgramFamily = {
  kind: "boxes",
  fileName: "boxes-nested.cpp",
  mutants: {
    "floor-not-reset": [["memset(isFloor, 0, sizeof isFloor);", ""]],
    "first-arrival-kept": [["best[next][direction] <= cost", "best[next][direction].first < INF"]],
    "first-solution-kept": [["cost < answerCost", "answerCost.first == INF"]],
    "direction-not-in-state": [
      ["best[next][direction] <= cost", "best[next][0] < cost"],
      ["best[next][direction] = cost", "best[next][0] = cost"],
    ],
    "axis-for-direction": [
      ["best[next][direction] <= cost", "best[next][direction / 2] <= cost"],
      ["best[next][direction] = cost", "best[next][direction / 2] = cost"],
    ],
    "two-visits-for-each-cell": [
      insertAfter("queue<Node> frontier;", "int visitCount[CELLS] = {};"),
      [
        "best[next][direction] <= cost",
        "best[next][direction] <= cost || (best[next][direction].first == INF && ++visitCount[next] > 2)",
      ],
    ],
    "push-never-reversed": [
      [
        "if (!isFloor[next] || !findWalk",
        "if (!isFloor[next] || (node.pushes && next == node.player) || !findWalk",
      ],
    ],
    "walk-through-box": [["next == box || ", ""]],
    "walk-buffer-200": [
      abortAfter('string route = node.route + walk + "NSWE"[direction];', "walk.size() >= 200"),
    ],
    "walk-queue-360": [abortAfter("cells[tail++] = next;", "tail > 360")],
    "push-queue-1000": [abortAfter(POP, "popCount >= 1000")],
    "depth-limit-100": [insertAfter(POP, "if (node.pushes > 100) continue;")],
  },
};
