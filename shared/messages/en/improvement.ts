import type { Cost } from "../parameters.ts";
import { formatTime } from "./answer.ts";
import { formatCost } from "./phrases.ts";

/** The optimization of a route in the browser. */
export const IMPROVEMENT_MESSAGES = {
  improving: "Improving",
  cancellation: { action: "Stop", result: (elapsedMs: number) => `Stopped after ${formatTime(elapsedMs)}.` },
  costBefore: (cost: Cost) => `Before: ${formatCost(cost)}.`,
  costSoFar: (cost: Cost) => `So far: ${formatCost(cost)}.`,
  costAfter: (cost: Cost) => `After: ${formatCost(cost)}.`,
  provedBest: (isImproved: boolean) => `This route is ${isImproved ? "now" : "already"} proved best.`,
  notImproved: "No better route was found.",
  improveAgain: "Improve again",
};
