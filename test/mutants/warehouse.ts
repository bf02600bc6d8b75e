import { abortAfter, insertAfter, type ProgramFamily, type Substitution } from "./program.ts";

const POP = "frontier.pop();";
const VISITED = "unordered_set<State, StateHash> visited;";
const IS_CLEAR = "isClear = cell >= 0 && !(state.occupied & getBit(cell));";

const limitDepth = (stepCount: number): Substitution[] => [
  insertAfter(POP, `if (state.steps >= ${stepCount}) break;`),
];
const limitStates = (stateCount: number): Substitution[] => [
  abortAfter(POP, `visited.size() > ${stateCount}`),
];
const storeHashOnly = (modulus: number): Substitution[] => [
  [VISITED, `vector<bool> visited(${modulus});`],
  ["visited.insert(start);", ""],
  [
    "if (visited.insert(next).second) frontier.push(next);",
    `auto isVisited = visited[StateHash()(next) % ${modulus}]; if (!isVisited) isVisited = true, frontier.push(next);`,
  ],
];

export const WAREHOUSE_PROGRAMS: ProgramFamily = {
  kind: "warehouse",
  fileName: "warehouse.cpp",
  mutants: {
    "visited-not-reset": [[VISITED, `static ${VISITED}`]],
    "queue-not-reset": [["queue<State> frontier;", "static queue<State> frontier;"]],
    "start-on-exit": [["if (agent == exitCell) return 0;", ""]],
    "start-transposed": [["(startRow - 1) * 8 + startColumn - 1", "(startColumn - 1) * 8 + startRow - 1"]],
    "topple-onto-exit": [
      [IS_CLEAR, "isClear = cell >= 0 && (cell == exitCell || !(state.occupied & getBit(cell)));"],
    ],
    "topple-onto-fallen": [
      [IS_CLEAR, "isClear = cell >= 0 && cell != exitCell && !(state.standing & getBit(cell));"],
    ],
    "own-cell-stays": [["next.occupied &= ~getBit(state.agent);", ""]],
    "fallen-crate-topples": [["next.standing &= ~getBit(state.agent);", ""]],
    "topple-costs-two": [insertAfter("if (!isClear) continue;", "next.steps++;")],
    "mask-32-bits": [["1ULL << cell", "1 << cell % 32"]],
    "key-without-standing": [
      ["standing == other.standing && ", ""],
      ["(state.standing * 0x9e3779b97f4a7c15 >> 7) + ", ""],
    ],
    "key-without-fallen": [
      ["occupied == other.occupied && ", ""],
      ["state.occupied * 1000003 + ", ""],
    ],
    "hash-only-65521": storeHashOnly(65_521),
    "hash-only-1000033": storeHashOnly(1_000_033),
    "hash-only-10000019": storeHashOnly(10_000_019),
    "last-cell-as-sentinel": [
      [
        "if (next.agent < 0) continue;",
        "if (next.agent < 0 || (next.agent == 63 && exitCell != 63)) continue;",
      ],
    ],
    "topple-limit-12": [
      insertAfter(
        "if (!isClear) continue;",
        "if (__builtin_popcountll(start.standing ^ state.standing) >= 12) continue;",
      ),
    ],
    "circular-queue-65536": [abortAfter(POP, "frontier.size() > 65536")],
    "steps-in-char": [["int steps;", "signed char steps;"]],
    "steps-in-byte": [["int steps;", "unsigned char steps;"]],
    "depth-limit-64": limitDepth(64),
    "depth-limit-200": limitDepth(200),
    "queue-100000": limitStates(100_000),
    "queue-1000000": limitStates(1_000_000),
    "crate-array-32": [abortAfter("queue<State> frontier;", "__builtin_popcountll(start.standing) > 32")],
  },
};
