import { expect, test } from "vitest";
import { Random } from "../../shared/algorithms/random.ts";
import {
  createHistory,
  MAX_UNDO_LENGTH,
  pushText,
  redoEdit,
  undoEdit,
} from "../../site/state/edit-history.ts";

test("undo and redo visit every text, also after serialization", () => {
  const random = new Random(1);
  const texts = [""];
  let history = createHistory("");
  while (texts.length < 500) {
    const text = Array.from({ length: random.sampleInteger(0, 8) }, () =>
      random.pickItem([..."aa\n😀😁"]),
    ).join("");
    if (text !== history.text) texts.push(text);
    history = JSON.parse(JSON.stringify(pushText(history, text)));
  }
  for (const text of texts.toReversed()) {
    expect(history.text).toBe(text);
    history = undoEdit(history);
  }
  for (const text of texts) {
    expect(history.text).toBe(text);
    history = redoEdit(history);
  }
  expect(pushText(undoEdit(history), "new").redoStack).toEqual([]);
});

test("the undo stack is bounded in length, and keeps its latest step", () => {
  let history = createHistory("");
  for (const letter of "abcdefgh") history = pushText(history, letter.repeat(0.3 * MAX_UNDO_LENGTH));
  expect(history.undoStack).toHaveLength(3);
  const longText = "x".repeat(2 * MAX_UNDO_LENGTH);
  expect(undoEdit(pushText(pushText(history, longText), "")).text).toBe(longText);
});
