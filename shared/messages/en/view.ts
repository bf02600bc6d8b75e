import { formatInteger } from "../formatting.ts";
import { formatMessage, type MessageOf } from "../message.ts";
import type { BoundedCount, Cost, Proof } from "../parameters.ts";
import { BOARD_MESSAGES } from "./board.ts";
import { formatCost, formatCount } from "./phrases.ts";
import { RULE_MESSAGES } from "./rules.ts";

function formatMeasure({ measure }: BoundedCount): string {
  return measure === "push" ? "pushes" : "moves";
}

function formatBound({ bound, measure }: BoundedCount): string {
  return formatCount(bound, measure);
}

function formatBoundedCount({ count, measure, bound }: BoundedCount): string {
  const claim = bound > 0 ? `at least ${formatInteger(bound)}` : "not proved the fewest";
  return `${formatCount(count, measure)}, ${count <= bound ? "the fewest" : claim}`;
}

/** "97 pushes, the fewest; 253 moves, at least 230 with that many pushes". */
export function formatProof({ first, second, isFirstOptimal }: Proof): string {
  const secondText = isFirstOptimal
    ? `${formatBoundedCount(second)} with that many ${formatMeasure(first)}`
    : formatCost([second]);
  return `${formatBoundedCount(first)}; ${secondText}`;
}

/** An answer, as both the server's page and the live page show it. */
export const VIEW_MESSAGES = {
  ...BOARD_MESSAGES,
  /** Text between backticks is rendered as code. */
  guides: {
    boxes: {
      rules:
        "Walk the maze and push the box onto the target. The best route has the fewest pushes, then the fewest moves.",
      format:
        "`rows columns`, then the grid: `#` wall, `.` floor, `S` walker, `B` box, `T` target. In a route, `nsew` walk and `NSEW` push.",
    },
    warehouse: {
      rules:
        "Reach the exit without touching the floor. A step is a walk to the next crate, or a topple of the crate underfoot, which then lies as long as it was tall.",
      format:
        "`n row column` for the size and the start, then the grid: `.` floor, a digit for a crate of that height, `E` the exit. In a route, `nsew` walk and `NSEW` topple.",
    },
    mountain: {
      rules:
        "Each person takes a different point of the outline, walks to an integer x, and climbs to it in a straight line that never leaves the mountain. Get the last one up soonest.",
      format:
        "`N`, then N + 2 points `x y` of the outline, then N people `climb walk start`: two speeds and a starting x.",
    },
    sokoban: {
      rules:
        "Push every box onto a goal, one at a time and never pulling. The best route has the fewest pushes and then the fewest moves, or the reverse; the answer says what is proved.",
      format:
        "`#` wall, `@` player, `$` box, `.` goal, `*` box on a goal, `+` player on a goal, a space for floor. In a route, `lurd` walk and `LURD` push.",
    },
  },

  // Titles. Another language may have a different noun for the cases of each `kind`.
  caseCount: (count: number, _kind: string) => formatCount(count, "case"),
  caseName: (name: string, caseNumber: number, caseCount: number, _kind: string) =>
    `${name}, case ${formatInteger(caseNumber)} of ${formatInteger(caseCount)}`,
  pageTitle: (caseName: string, headline: string) => `${caseName}: ${headline}`,

  // Outcomes
  cost: formatCost,
  invalid: { headline: "Invalid", detail: "Its text has an error." },
  impossible: { headline: "Impossible", detail: "Proved: no route solves it." },
  undecided: { headline: "Undecided", detail: "The search ended before it found an answer." },
  optimalMazeRoute: "Proved best: the fewest pushes, then the fewest moves.",
  optimalWarehouseRoute: "Proved best: no route to the exit is shorter.",
  optimalClimbs: "Proved best: no choice of points gets the last person up sooner.",
  arrivalTime: (time: string) => `All up by ${time}`,
  climbHeadings: { person: "Person", peak: "Point", foot: "Climbs from x", time: "Arrives" },

  // Lower bounds. A label is shown beside the counts.
  proof: (proof: Proof) => `${proof.isBest ? "Proved best: " : ""}${formatProof(proof)}.`,
  proofLabel: ({ first, second, isFirstOptimal, isBest }: Proof) => {
    if (!isFirstOptimal) return first.bound > 0 ? `At least ${formatBound(first)}` : "Not proved best";
    if (isBest) return "Proved best";
    return `Fewest ${formatMeasure(first)}${second.bound > 0 ? `; at least ${formatBound(second)}` : ""}`;
  },
  bounds: ([first, second]: Cost) =>
    `Any solution has at least ${formatCost([first])}${second.count > 0 ? `, and one with the fewest has at least ${formatCost([second])}` : ""}.`,
  boundsLabel: ([first]: Cost) => `At least ${formatCost([first])}`,

  // The route in a link
  solverAnswer: (headline: string, proofLabel: string | undefined) =>
    `Legwork's answer: ${`${headline}${proofLabel ? ` (${proofLabel})` : ""}`.toLowerCase()}.`,
  illegalRouteHeadline: (step: number, letter: string) =>
    `Move ${formatInteger(step)} (${letter}) is illegal`,
  illegalRoute: (cause: MessageOf<typeof RULE_MESSAGES>) =>
    `The route in this link breaks the rules: ${formatMessage(RULE_MESSAGES, cause)}.`,
  incompleteRouteHeadline: (moveCount: number) => `Not solved after ${formatCount(moveCount, "move")}`,
  incompleteRoute: "The route in this link is legal, but does not solve the puzzle.",
  validRoute: "The route in this link was replayed, and solves the puzzle.",

  // Controls
  solution: "The solution",
  routeRange: (first: number, last: number, total: number) =>
    `Moves ${formatInteger(first)} to ${formatInteger(last)} of ${formatInteger(total)}`,
  stepButtons: { first: "To the start", back: "One step back", forward: "One step on", last: "To the end" },
  pageButtons: { first: "First cases", back: "Earlier cases", forward: "Later cases", last: "Last cases" },
  objective: "Objective",
  objectives: { pushes: "Fewest pushes", moves: "Fewest moves" },
  share: "Share",
  link: "Link",
  downloads: { in: "Input", out: "Output", json: "JSON", png: "PNG", svg: "SVG to embed" },
  shortLinkRefused: "No short link can be made just now; try again in a minute.",
  input: "Input",
  judgeOutput: "Judge output",
  caseInput: "This case's input",
  caseOutput: "This case's output",
};

export type ViewMessages = typeof VIEW_MESSAGES;
