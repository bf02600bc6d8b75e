import { formatInteger } from "../formatting.ts";
import { formatMessage, type MessageOf } from "../message.ts";
import type { Coordinates, Cost, ParDifference, Proof } from "../parameters.ts";
import { formatTime } from "./answer.ts";
import { formatCell, formatCost, formatCount, formatNoun } from "./phrases.ts";
import { RULE_MESSAGES } from "./rules.ts";
import { formatProof } from "./view.ts";

function formatDifference(difference: ParDifference): string {
  if (!difference) return "level with par";
  const { count, measure } = difference;
  return `${formatCount(Math.abs(count), measure)} ${count > 0 ? "over" : "under"} par`;
}

/** What a renderer detects in a position. */
export const POSITION_MESSAGES = {
  targetUnreachable: () => "Deadlock: the box can never reach the target.",
  exitUnreachable: () => "Deadlock: the exit can never be reached.",
  boxDeadlocked: (cell: Coordinates) => `Deadlock: the box at ${formatCell(cell)} can never reach a goal.`,
  pushRequired: () => "Every box starts on a goal. Make at least one push, and end with every box on a goal.",
};

export type PositionMessage = MessageOf<typeof POSITION_MESSAGES>;

/** Play mode. A `direction` parameter is one of the names here. */
export const PLAY_MESSAGES = {
  // In the order of `DIRECTIONS`.
  compassDirections: ["north", "south", "west", "east"],
  screenDirections: ["up", "down", "left", "right"],
  move: (direction: string) => `Move ${direction}`,
  illegalMove: (direction: string, cause: MessageOf<typeof RULE_MESSAGES>) =>
    `You cannot go ${direction}: ${formatMessage(RULE_MESSAGES, cause)}.`,
  alreadySolved: "It is solved. Undo or restart to play again.",
  cellUnreachable: "You cannot walk to that cell from here.",
  alreadyOnCell: "You are on that cell already.",
  alreadyAtStart: "You are at the start already.",

  // The state of the game
  yourMove: "Your move",
  instructions: "Use the arrow keys, tap a cell, or swipe.",
  impossible: { headline: "Impossible", detail: "Proved: no route solves it, but you can still explore." },
  startsSolved: { headline: "Nothing to do", detail: "It starts solved, and no push can be taken back." },
  stuckHeadline: "Stuck",
  stuck: (reason: string | undefined) => `${reason ?? "No route solves it from here."} Undo or restart.`,
  solved: "Solved",
  winWithoutPar: "Legwork has no route to compare yours with.",
  /** `order` is negative if the player's cost is below par. */
  win: (order: number, parCost: Cost) =>
    `${order > 0 ? "It can be done in" : order < 0 ? "That beats par of" : "That matches par of"} ${formatCost(parCost)}.`,
  nextLevel: "Next level",
  shareRoute: "Watch and share your route",
  improveRoute: "Improve your route",

  // The score
  scoreLabel: ({ count, measure }: Cost[number], parCount: number | undefined) =>
    formatNoun(count, measure) + (parCount === undefined ? "" : `, par ${formatInteger(parCount)}`),
  personalBest: (cost: Cost) => `Your best: ${formatCost(cost)}.`,
  personalBestAgainstPar: (cost: Cost, difference: ParDifference) =>
    `Your best: ${formatCost(cost)}, ${formatDifference(difference)}.`,
  bestPar: (proof: Proof | undefined) => `Par is proved best${proof ? `: ${formatProof(proof)}` : ""}.`,
  unprovedPar: (isSolverRoute: boolean, proof: Proof | undefined) =>
    `Par is ${isSolverRoute ? "Legwork's route" : "the route in this link"}${proof ? `: ${formatProof(proof)}` : "; a better one may exist"}.`,

  // Hints
  hint: "Hint",
  hints: "Hints",
  findingHint: "Working out a hint",
  hintPending: "Still working out the hint.",
  noHintWhenSolved: "It is solved, so there is nothing to hint at.",
  noHintWhenStuck: "There is no move to hint at: no route solves it from here.",
  noFurtherHint: "That was the last hint: the whole route is on the board.",
  hintSearchExhausted: (elapsedMs: number) =>
    `The search gave up after ${formatTime(elapsedMs)}, so it is not known whether this can still be done.`,
  solvable: "Yes, it can still be done.",
  unsolvable: "No: it cannot be solved from here.",
  distance: (remainingCost: Cost, totalCost: Cost) =>
    `One route has ${formatCost(remainingCost)} to go. That makes ${formatCost(totalCost)} in all.`,
  distanceAgainstPar: (remainingCost: Cost, totalCost: Cost, difference: ParDifference) =>
    `One route has ${formatCost(remainingCost)} to go. That makes ${formatCost(totalCost)} in all: ${formatDifference(difference)}.`,
  nextMove: (direction: string) => `Go ${direction} next.`,
  remainingRoute: (route: string) => `The rest is ${route}`,
  nextHints: {
    distance: "Next hint: how far it is.",
    nextMove: "Next hint: the next move.",
    wholeRoute: "Next hint: the rest.",
  },
  backtrack: (moveCount: number) => `Go back ${formatCount(moveCount, "move")} to a solvable position`,
  watchRest: "Watch the rest",
  hideRoute: "Hide the route",
};
