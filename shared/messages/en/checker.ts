import { formatCodePoint, formatInteger, formatQuote, formatRoute, MAX_ROUTE_LENGTH } from "../formatting.ts";
import { formatMessage, type MessageOf } from "../message.ts";
import type { Cost, Verdict } from "../parameters.ts";
import { formatCost, formatCount } from "./phrases.ts";
import { RULE_MESSAGES } from "./rules.ts";

type Answer = { answer: string };
type Comparison = { cost: Cost; solverCost: Cost };
type Divergence = { step: number; letter: string; continuation: string };
export type Climb = { person: number; foot: number; peak: number; walkTime: number; time: number };
type Line = { line: number };
export type ExtraLines = Line & { text: string; count: number };
type StoredCounts = Summary & { solutionCount: number; caseCountWithoutSolution: number };
export type Summary = { acceptedCount: number; caseCount: number };

/** What `bounds` prove, as the end of a sentence that ends with `solverCost`. */
function formatProof([first, second]: Cost, cost: Cost, solverCost?: Cost): string {
  const [firstName, secondName] = [first, second].map(({ measure }) =>
    measure === "push" ? "pushes" : "moves",
  );
  if (solverCost?.[0].count === first.count) {
    const claim = `, the fewest ${firstName} possible`;
    if (solverCost[1].count > second.count) return claim;
    return `${claim}. With that many, no route has fewer ${secondName}`;
  }
  if (first.count === 0) return "";
  if (first.count === cost[0].count) return `. No route has fewer ${firstName} than this one`;
  return `. Every route has at least ${formatCost([first])}`;
}

function formatAdvice(continuation: string): string {
  return continuation ? `play ${formatRoute(continuation)}` : "stop";
}

function formatClimb({ person, foot, peak, walkTime, time }: Climb): string {
  const walk = walkTime > 0 ? `walks to x = ${foot} in ${walkTime.toFixed(4)}` : `starts at x = ${foot}`;
  const climb = `climbs to peak ${peak} in ${(time - walkTime).toFixed(4)}`;
  return `person ${person} ${walk} and ${climb}${walkTime > 0 ? `, ${time.toFixed(4)} in all` : ""}`;
}

function formatExtraLines({ line, text, count }: ExtraLines): string {
  return `${formatQuote(text)} at output line ${line}${count > 1 ? `, and ${formatCount(count - 1, "more line")}` : ""}`;
}

function formatAcceptedCount({ acceptedCount, caseCount }: Summary): string {
  return `${acceptedCount} of ${formatCount(caseCount, "case")} accepted`;
}

/** The likely cause of a wrong answer. */
export const BUG_MESSAGES = {
  movesBeforePushes: () => "Your program likely minimises moves before pushes; the fewest pushes come first.",
  visitedByBoxCell: () =>
    "Your program likely marks only the box's cell as visited; the side that the walker is on matters too.",
  firstArrivalKept: () =>
    "Your program likely keeps the first arrival at a state; a later one with as many pushes can have fewer moves.",
  freeTopple: () => "Your program likely counts a topple as free; a topple with its jump costs one step.",
  toppleCountedTwice: () =>
    "Your program likely counts a topple and its jump as two steps; together they cost one.",
  toppledCellKept: () =>
    "Your program likely leaves a crate on the cell that it topples from; that cell becomes floor.",
  timeTruncated: () => "Your program likely truncates the time; round it to two decimals.",
  footAtZeroSkipped: () =>
    "Your program likely never starts a climb at x = 0; look at how it rounds the left end of the range of feet.",
  fractionalFoot: () => "Your program likely starts climbs at a fractional x; a foot must be an integer.",
  touchingForbidden: () =>
    "Your program likely rejects a climb that touches the outline; only one that rises above it is illegal.",
  outlineIgnored: () =>
    "Your program likely never tests a climb against the outline; no part of it may be above the outline.",
  onlyNeighborsBlock: () =>
    "Your program likely tests a climb only against the peak's neighbours; any lower point can block it.",
};

/** The sentences of a verdict's reason. */
export const CHECK_MESSAGES = {
  // The output's layout
  missingAnswer: () => "The output has no answer for this case.",
  layoutErrors: () => "Format fault:",
  wrongHeading: ({ line, found, expected }: Line & { found: string; expected: string }) =>
    `Found the heading ${formatQuote(found)}, expected "${expected}". See output line ${line}.`,
  misplacedHeading: ({ line, previousCaseNumber }: Line & { previousCaseNumber: number }) =>
    `The heading at output line ${line} is out of order: it follows case ${previousCaseNumber}.`,
  missingHeading: ({ line, expected }: Line & { expected: string }) =>
    `The heading "${expected}" is missing before output line ${line}.`,
  missingEmptyLine: ({ line }: Line) =>
    `The empty line after the answer is missing before output line ${line}.`,
  indentedAnswer: ({ line }: Line) => `The answer at output line ${line} starts with white space.`,
  extraLines: (lines: ExtraLines) => `The output has extra text: ${formatExtraLines(lines)}.`,
  shiftingLines: (lines: ExtraLines) =>
    `The output has extra text: ${formatExtraLines(lines)}. From there the answers are shifted by ${lines.count > 1 ? formatCount(lines.count, "line") : "a line"}.`,
  shiftingOmission: ({ line }: Line) => `From output line ${line} the answers are shifted by a line.`,
  trailingOutput: (lines: ExtraLines) =>
    `The output goes on after the last case: ${formatExtraLines(lines)}.`,
  answerLine: ({ line }: Line) => `See output line ${line}.`,
  foreignCharacter: ({ line, codePoint }: Line & { codePoint: number }) =>
    `See output line ${line}, which has the character ${formatCodePoint(codePoint)}.`,
  correctApartFromLayout: () => "The answer itself is right.",

  // Any puzzle
  budgetExhausted: () => "Legwork ran out of budget before it found the best answer to compare with.",
  replayBudgetExhausted: () => "Legwork ran out of budget before it reached the end of the route.",
  invalidCase: () => "The case is invalid in the input, so its answer is not judged.",
  agreesWithJury: () =>
    "The answer is as good as the jury's; Legwork ran out of budget before it proved that.",
  differsFromJury: ({ answer, juryAnswer }: Answer & { juryAnswer: string }) =>
    `Found ${formatQuote(answer)}, but the jury's answer is ${formatQuote(juryAnswer)}.`,
  paddedNumber: ({ answer }: Answer) =>
    `Found ${formatQuote(answer)}, expected a number without a sign or a leading zero.`,
  solverFault: () => "That is a fault in Legwork; please report it.",
  answerUndecided: () => "The output leaves the case undecided.",
  correctlyImpossible: () => "The case is impossible.",
  misspelledImpossible: ({ answer }: Answer) =>
    `Found ${formatQuote(answer)}, expected exactly "Impossible."`,
  notImpossible: ({ route, cost }: { route: string; cost: Cost }) =>
    `The case is not impossible: ${route ? `${formatRoute(route)} solves it in ${formatCost(cost)}` : "it starts solved"}.`,

  // Routes
  malformedRoute: ({ answer, letters }: Answer & { letters: string }) =>
    `Found ${formatQuote(answer)}, expected a route in the letters ${letters} or "Impossible."`,
  illegalMove: ({
    step,
    letter,
    cause,
  }: {
    step: number;
    letter: string;
    cause: MessageOf<typeof RULE_MESSAGES>;
  }) => `Move ${step} (${letter}) is illegal: ${formatMessage(RULE_MESSAGES, cause)}.`,
  incompleteRoute: ({ moveCount }: { moveCount: number }) =>
    `After the route's ${formatCount(moveCount, "move")} the puzzle is not solved.`,
  routePastGoal: ({ step, letter }: { step: number; letter: string }) =>
    `The puzzle is solved before move ${step} (${letter}), but the route goes on and leaves it unsolved; end it there.`,
  expectedImpossible: () => 'No route solves it, so the answer is "Impossible."',
  optimalRoute: ({ cost }: { cost: Cost }) => `The route takes ${formatCost(cost)}, which is the best.`,
  suboptimalRoute: ({ cost, solverCost, excess }: Comparison & { excess: Cost }) =>
    `The route takes ${formatCost(cost)}, ${formatCost(excess)} more than the best, ${formatCost(solverCost)}.`,
  wrongTieBreak: ({ route, step }: { route: string; step: number }) =>
    `The route is a best one, but the tie order picks ${formatRoute(route)}, which differs at move ${step}${route.length > MAX_ROUTE_LENGTH ? ` (${route[step - 1]})` : ""}.`,
  validRoute: ({ cost, solverCost, bounds }: { cost: Cost; solverCost?: Cost; bounds: Cost }) => {
    const comparison = solverCost
      ? `Legwork's takes ${formatCost(solverCost)}`
      : "Legwork found none in a short search";
    return `The route takes ${formatCost(cost)}; ${comparison}${formatProof(bounds, cost, solverCost)}.`;
  },
  routeRefutesBounds: ({ cost }: { cost: Cost }) =>
    `The route takes ${formatCost(cost)}, which beats a lower bound that Legwork claims to have proved.`,
  routeRefutesImpossible: ({ cost }: { cost: Cost }) =>
    `The route takes ${formatCost(cost)}, but Legwork found the case impossible.`,
  routeRefutesOptimum: ({ cost, solverCost }: Comparison) =>
    `The route takes ${formatCost(cost)}, which beats Legwork's ${formatCost(solverCost)}.`,
  continueFromEnd: ({ continuation }: { continuation: string }) =>
    `From there, ${formatAdvice(continuation)}.`,
  optimumLost: ({ step, letter, continuation }: Divergence) =>
    `After move ${step} (${letter}) the best is out of reach; instead, ${formatAdvice(continuation)}.`,
  solvabilityLost: ({ step, letter, continuation }: Divergence) =>
    `After move ${step} (${letter}) it can no longer be solved; instead, ${formatAdvice(continuation)}.`,

  // Sokoban
  routeExpandsTooFar: ({ answer, maxMoveCount }: Answer & { maxMoveCount: number }) =>
    `The run lengths in ${formatQuote(answer)} expand to more than ${formatCount(maxMoveCount, "move")}; write the route in plain letters.`,
  pushRequired: ({ route }: { route: string }) =>
    `The level starts solved, but a solution needs a push: play ${formatRoute(route)}.`,
  routeWithoutPush: () =>
    "The route has no push. A solution needs one; where no such solution exists, the answer is the empty route.",
  correctlyEmpty: () => "The level starts solved and no solution has a push, so the empty route stands.",

  // Stored solutions
  noStoredSolution: () => "The file stores no solution for this case.",
  solutionCost: ({ cost }: { cost: Cost }) => `The route takes ${formatCost(cost)}.`,
  illegalMoveLine: ({ line }: Line) => `That move is on line ${line}.`,
  storedVerdict: ({
    caseNumber,
    line,
    verdict,
    reason,
  }: Line & { caseNumber: number; verdict: Verdict; reason: string }) =>
    `Case ${caseNumber}, line ${line}: ${verdict}. ${reason}`,
  storedSummary: ({ verdict, ...counts }: StoredCounts & { verdict: Verdict }) =>
    `${verdict}: ${formatInteger(counts.acceptedCount)} of ${formatCount(counts.solutionCount, "stored solution")} accepted; ${formatInteger(counts.caseCountWithoutSolution)} of ${formatCount(counts.caseCount, "case")} without one`,

  // The Warehouse
  malformedStepCount: ({ answer }: Answer) =>
    `Found ${formatQuote(answer)}, expected a number of steps or "Impossible."`,
  exitUnreachable: ({ answer }: Answer) =>
    `Found ${answer}, but no route reaches the exit, so the answer is "Impossible."`,
  correctStepCount: ({ steps }: { steps: number }) => `The fewest is ${formatCount(steps, "step")}.`,
  wrongStepCount: ({ answer, steps, route }: Answer & { steps: number; route: string }) =>
    `Found ${answer}, but the fewest is ${formatCount(steps, "step")}, ${route ? `as in ${formatRoute(route)}` : "since the agent starts on the exit"}.`,

  // Mysterious Mountain
  malformedTime: ({ answer }: Answer) => `Found ${formatQuote(answer)}, expected a time with two decimals.`,
  correctTime: ({ expected }: { expected: string }) => `The best time is ${expected}.`,
  halfRoundedDown: ({ time }: { time: number }) =>
    `The best time is exactly ${time.toFixed(3)}, which may round either way.`,
  wrongTime: ({
    answer,
    expected,
    climbs,
    hasMore,
  }: Answer & { expected: string; climbs: Climb[]; hasMore: boolean }) =>
    `Found ${answer}, but the best time is ${expected}: ${climbs.map(formatClimb).join("; ")}${hasMore ? "; the others arrive no later" : ""}.`,
  truncatedTime: ({ answer, time }: Answer & { time: number }) =>
    `${answer} is ${time.toFixed(6)} truncated; round it instead.`,

  // The report as text
  reason: ({ sentences }: { sentences: string[] }) => sentences.join(" "),
  likelyCause: ({ bug }: { bug: MessageOf<typeof BUG_MESSAGES> }) => formatMessage(BUG_MESSAGES, bug),
  causeLine: ({ cause }: { cause: string }) => `Cause: ${cause}`,
  missingOutput: () => "The output file does not exist.",
  outputTooLarge: ({ maxBytes }: { maxBytes: number }) =>
    `The output is longer than ${formatInteger(maxBytes)} bytes.`,
  caseVerdict: ({ caseNumber, verdict, reason }: { caseNumber: number; verdict: Verdict; reason: string }) =>
    `Case ${caseNumber}: ${verdict}. ${reason}`,
  summary: ({ verdict, ...summary }: Summary & { verdict: Verdict }) =>
    `${verdict}: ${formatAcceptedCount(summary)}`,
  closingSummary: ({
    counts,
    firstFailureNumber,
    ...summary
  }: Summary & { counts: Record<string, number>; firstFailureNumber?: number }) => {
    const totals = Object.entries(counts)
      .filter(([verdict, count]) => verdict !== "accepted" && count > 0)
      .map(([verdict, count]) => `, ${count} ${verdict}`);
    const firstFailure = firstFailureNumber ? ` The first failure is case ${firstFailureNumber}.` : "";
    return `Summary: ${formatAcceptedCount(summary)}${totals.join("")}.${firstFailure}`;
  },
};
