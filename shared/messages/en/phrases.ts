import { formatInteger } from "../formatting.ts";
import type { Coordinates, Cost } from "../parameters.ts";

/** `noun`, in the plural unless `count` is 1. */
export function formatNoun(count: number, noun: string): string {
  return count === 1 ? noun : noun + (/(sh|x)$/.test(noun) ? "es" : "s");
}

/** "1 push", "2 pushes". */
export function formatCount(count: number, noun: string): string {
  return `${formatInteger(count)} ${formatNoun(count, noun)}`;
}

/** "2 pushes and 6 moves". */
export function formatCost(cost: Cost): string {
  return cost.map(({ count, measure }) => formatCount(count, measure)).join(" and ");
}

export function formatCell({ row, column }: Coordinates): string {
  return `row ${row}, column ${column}`;
}

export const TIME_UNITS = ["s", "min", "h"];
