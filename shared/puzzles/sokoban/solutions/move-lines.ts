/** Recognizes moves, and the labels above them, in a trimmed line. */

/** Letters, run lengths and white space, but not a number alone. */
export const ROUTE_PATTERN = /^(?![\d \t]*$)[lurd\d() \t\r\n]+$/i;
/** Has a letter, so that a level's number is not one. */
export const MOVES = /^(?=.*[lurd])[lurd\d()]+$/i;
/** Starts like `Solution` or `Best Solution 230/97`. */
export const SOLUTION_LABEL = /^[\s;]*([^\s;]\S* ){0,2}solutions?\b(?! (name|comment))/i;
export const SAVED_GAME_LABEL = /\b(saved? ?game|snapshot)s?\b/i;
/** A word below a label is a mistyped route if at least this share of its characters are those of moves. */
const MIN_MOVE_SHARE = 0.75;

/** The moves of a line such as `Solution: rrR`. */
export function getInlineMoves(text: string): string | undefined {
  const value = text.slice(text.indexOf(":") + 1).trim();
  return SOLUTION_LABEL.test(text) && MOVES.test(value) ? value : undefined;
}

/** Whether `text` is moves, perhaps with a typo. */
export function isRouteLike(text: string): boolean {
  const moveCharacterCount = text.replace(/[^lurd\d()]+/gi, "").length;
  return /^(?=.*[lurd()])[^\s:]+$/i.test(text) && moveCharacterCount >= MIN_MOVE_SHARE * text.length;
}

export function resemblesMoves(text: string): boolean {
  return isRouteLike(text) || getInlineMoves(text) !== undefined;
}
