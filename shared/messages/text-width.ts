/** Text in a grid of columns, where an East Asian character takes two and a combining mark none. */
import { eastAsianWidth } from "get-east-asian-width";

/** A word, or one ideograph, with the full-width brackets and punctuation that must stay on its line. */
const UNBREAKABLE_RUN =
  /\s*[\u201c\uff08]*(?:\p{sc=Han}|[^\s\p{sc=Han}\u201c\u3000-\u303f\uff00-\uffef]+|\S)[\u201d\u3001\u3002\uff01\uff09\uff0c\uff1a\uff1b\uff1f]*/gu;

export function measureWidth(text: string): number {
  let width = 0;
  for (const character of text) {
    if (character < "\x80") width++;
    else if (!/\p{M}/u.test(character)) width += eastAsianWidth(character.codePointAt(0) as number);
  }
  return width;
}

export function padToWidth(text: string, width: number): string {
  return text + " ".repeat(Math.max(0, width - measureWidth(text)));
}

/** The longest prefix of `text` that takes at most `maxWidth` columns. */
export function sliceToWidth(text: string, maxWidth: number): string {
  let [prefix, width] = ["", 0];
  for (const character of text) {
    width += measureWidth(character);
    if (width > maxWidth) break;
    prefix += character;
  }
  return prefix;
}

/** Like `sliceToWidth`, with an ellipsis if that omits anything. */
export function truncateToWidth(text: string, maxWidth: number): string {
  const prefix = sliceToWidth(text, maxWidth);
  return prefix === text ? text : `${prefix}…`;
}

/** Breaks each line of `text` greedily, at spaces and between ideographs. A longer word exceeds `maxWidth`. */
export function wrapToWidth(text: string, maxWidth: number): string {
  const wrapLine = (line: string): string => {
    const lines = [""];
    for (const run of line.match(UNBREAKABLE_RUN) ?? []) {
      const lastLine = lines[lines.length - 1];
      if (lastLine && measureWidth(lastLine + run) > maxWidth) lines.push(run.trimStart());
      else lines[lines.length - 1] += run;
    }
    return lines.join("\n");
  };
  return text.split("\n").map(wrapLine).join("\n");
}
