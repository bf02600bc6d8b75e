/** Undo and redo for a text. A step stores only the range that changed. */
import type { EditHistory, TextSplice } from "../storage/records.ts";

/** The oldest undo steps are dropped once all of them serialize to more characters than this. */
export const MAX_UNDO_LENGTH = 1_000_000;
/** An upper bound on the JSON of a splice with an empty `insertedText`. */
const SPLICE_OVERHEAD = 20;

export function createHistory(text: string): EditHistory {
  return { text, undoStack: [], redoStack: [] };
}

/** Adds an undo step, unless `text` is the current text. */
export function pushText(history: EditHistory, text: string): EditHistory {
  if (text === history.text) return history;
  const { undoStack } = history;
  const newStep = diffTexts(text, history.text);
  let length = newStep[2].length;
  const droppedIndex = undoStack.findLastIndex(([, , insertedText]) => {
    length += insertedText.length + SPLICE_OVERHEAD;
    return length > MAX_UNDO_LENGTH;
  });
  return { text, undoStack: [...undoStack.slice(droppedIndex + 1), newStep], redoStack: [] };
}

/** Returns `history` itself if its undo stack is empty. */
export function undoEdit(history: EditHistory): EditHistory {
  const { text, undoStack, redoStack } = history;
  const step = undoStack.at(-1);
  if (!step) return history;
  const [offset, deleteCount, insertedText] = step;
  const oldText = text.slice(0, offset) + insertedText + text.slice(offset + deleteCount);
  return {
    text: oldText,
    undoStack: undoStack.slice(0, -1),
    redoStack: [...redoStack, diffTexts(oldText, text)],
  };
}

/** Returns an equal history if the redo stack is empty. */
export function redoEdit(history: EditHistory): EditHistory {
  return swapStacks(undoEdit(swapStacks(history)));
}

function swapStacks({ text, undoStack, redoStack }: EditHistory): EditHistory {
  return { text, undoStack: redoStack, redoStack: undoStack };
}

/** The splice that turns `source` into `target`: everything between their common prefix and suffix. */
function diffTexts(source: string, target: string): TextSplice {
  const maxLength = Math.min(source.length, target.length);
  let prefixLength = 0;
  while (prefixLength < maxLength && source[prefixLength] === target[prefixLength]) prefixLength++;
  let suffixLength = 0;
  while (
    prefixLength + suffixLength < maxLength &&
    source.at(-1 - suffixLength) === target.at(-1 - suffixLength)
  ) {
    suffixLength++;
  }
  const deleteCount = source.length - prefixLength - suffixLength;
  return [prefixLength, deleteCount, target.slice(prefixLength, target.length - suffixLength)];
}
