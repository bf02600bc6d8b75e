/** The `cases` option, such as `2,5-9,100-`. Its text counts from 1, and the ranges count from 0. */

/** Disjoint ranges of case indexes, in ascending order. `end` is exclusive, and may be `Infinity`. */
export type CaseSelection = readonly { readonly start: number; readonly end: number }[];

export const ALL_CASES: CaseSelection = [{ start: 0, end: Infinity }];
/** A Chinese input method types a full-width comma. */
const SEPARATOR = /[,\uff0c]/;
const RANGE = /^\s*(\d{1,15})\s*(?:(-)\s*(\d{1,15})?\s*)?$/;

/** Returns undefined unless `text` is a list of case numbers and ascending ranges, which may overlap. */
export function parseCaseSelection(text: string): CaseSelection | undefined {
  const ranges = text.split(SEPARATOR).map((part) => {
    const [, first, dash, last] = RANGE.exec(part) ?? [];
    return { start: Number(first) - 1, end: Number(dash ? (last ?? Infinity) : first) };
  });
  if (!ranges.every(({ start, end }) => start >= 0 && start < end)) return undefined;
  const merged: typeof ranges = [];
  for (const range of ranges.sort((first, second) => first.start - second.start)) {
    const previous = merged.at(-1);
    if (previous && range.start <= previous.end) previous.end = Math.max(previous.end, range.end);
    else merged.push(range);
  }
  return merged;
}

export function formatCaseSelection(selection: CaseSelection): string {
  return selection
    .map(({ start, end }) => (end === start + 1 ? end : `${start + 1}-${end === Infinity ? "" : end}`))
    .join(",");
}

/** The part of `selection` from index `start` up to, but not including, `end`. */
export function sliceSelection(selection: CaseSelection, start: number, end = Infinity): CaseSelection {
  return selection
    .filter((range) => range.end > start && range.start < end)
    .map((range) => ({ start: Math.max(range.start, start), end: Math.min(range.end, end) }));
}

export function countSelectedCases(selection: CaseSelection): number {
  return selection.reduce((sum, { start, end }) => sum + end - start, 0);
}

export function isCaseSelected(selection: CaseSelection, caseIndex: number): boolean {
  return selection.some(({ start, end }) => start <= caseIndex && caseIndex < end);
}
