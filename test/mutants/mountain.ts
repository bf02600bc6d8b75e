import { abortAfter, insertAfter, type ProgramFamily, type Substitution } from "./program.ts";

const IS_BELOW = "y[point] * abs(x[peak] - foot) < y[peak] * abs(x[point] - foot)";
const BOTH_FEET = "min(getTime(person, peak, left), getTime(person, peak, right))";
const POINT_LOOP = "for (int point = 0; point <= peakCount + 1; point++)\n";

const compareSlopes = (epsilon: number): Substitution[] => [
  [IS_BELOW, `1.0 * y[point] / abs(x[point] - foot) + ${epsilon} < 1.0 * y[peak] / abs(x[peak] - foot)`],
];
const bisectUntil = (width: number): Substitution[] => [["iteration < 60", `high - low > ${width}`]];
const addToAnswer = (addend: number): Substitution[] => [['"%.2f\\n", high', `"%.2f\\n", high + ${addend}`]];

export const MOUNTAIN_PROGRAMS: ProgramFamily = {
  kind: "mountain",
  fileName: "mountain.cpp",
  mutants: {
    "float-times": [["typedef double Real", "typedef float Real"]],
    "upper-bound-100": [["high = 1e4", "high = 1e2"]],
    "upper-bound-1000": [["high = 1e4", "high = 1e3"]],
    "upper-bound-diagonal": [["high = 1e4", "high = 1415"]],
    "lower-bound-1": [["low = 0", "low = 1"]],
    "iterations-30": [["iteration < 60", "iteration < 30"]],
    "bisection-width-1e-3": bisectUntil(1e-3),
    "bisection-width-1e-6": bisectUntil(1e-6),
    "answer-plus-1e-6": addToAnswer(1e-6),
    "answer-truncated": addToAnswer(-0.005),
    "greedy-assignment": [[" || augmentMatching(owner[peak], limit, depth + 1)", ""]],
    "matching-not-reset": [["memset(owner, 0, sizeof owner);", ""]],
    "matching-reset-100": [["memset(owner, 0, sizeof owner);", "fill(owner, owner + 100, 0);"]],
    "point-array-101": [abortAfter("&& peakCount > 0) {", "peakCount + 2 > 101")],
    "floor-foot-only": [[BOTH_FEET, "getTime(person, peak, left)"]],
    "ceiling-foot-only": [[BOTH_FEET, "getTime(person, peak, right)"]],
    "nearest-foot-only": [[BOTH_FEET, "getTime(person, peak, ideal - left < 0.5 ? left : right)"]],
    "foot-0-skipped": [["minFoot > x[0]", "minFoot > max(1, x[0])"]],
    "foot-1000-skipped": [["maxFoot < x[peakCount + 1]", "maxFoot < min(999, x[peakCount + 1])"]],
    "feet-outside-base": [
      [POINT_LOOP, "for (int point = 1; point <= peakCount; point++)\n"],
      ["minFoot > x[0]", "minFoot > -1000"],
      ["maxFoot < x[peakCount + 1]", "maxFoot < 2000"],
    ],
    "neighbors-only": [[POINT_LOOP, "for (int point = peak - 1; point <= peak + 1; point++)\n"]],
    "touching-forbidden": [[IS_BELOW, IS_BELOW.replace("<", "<=")]],
    "slope-epsilon-1e-3": compareSlopes(1e-3),
    "slope-epsilon-1e-5": compareSlopes(1e-5),
    "height-without-epsilon": [[IS_BELOW, "y[point] < 1.0 * y[peak] / (x[peak] - foot) * (x[point] - foot)"]],
    "product-in-short": [["int squaredLength", "unsigned short squaredLength"]],
    "float-square-root": [["sqrt((Real)squaredLength)", "sqrtf(squaredLength)"]],
    "twenty-nearest-points": [
      [POINT_LOOP, "for (int point = max(0, peak - 20); point <= min(peakCount + 1, peak + 20); point++)\n"],
    ],
    "foot-within-500": [["minFoot > x[0]", "minFoot > max(x[0], x[peak] - 500)"]],
    "limit-epsilon-1e-7": [["arrival[person][peak] > limit", "arrival[person][peak] > limit + 1e-7"]],
    "visited-reset-100": [["memset(visited, 0, sizeof visited);", "memset(visited, 0, 100);"]],
    "integer-walk-time": [["(Real)abs(foot", "abs(foot"]],
    "depth-limit-50": [insertAfter("Real limit, int depth) {", "if (depth > 50) return false;")],
  },
  equivalents: {
    "slope-epsilon-1e-9": compareSlopes(1e-9),
    "bisection-width-1e-9": bisectUntil(1e-9),
    "answer-plus-1e-9": addToAnswer(1e-9),
    "upper-bound-2000": [["high = 1e4", "high = 2000"]],
  },
};
