/** Edits and encodings that occur in pasted and saved texts. None of them may change the parsed cases. */
const mapLines = (transform) => (text) => text.split("\n").map(transform).join("\n");
const toFullWidth = (character) => String.fromCharCode(character.charCodeAt(0) + 0xfee0);

const COMMON_EDITS = {
  "empty lines anywhere": (text) => `\n\n${text.replaceAll("\n", "\n\n")}`,
  "trailing spaces and tabs": mapLines((line) => `${line} \t `),
  "uniform indentation": mapLines((line) => `\t${line}`),
  "no final line break": (text) => text.trimEnd(),
  "no-break spaces": (text) => text.replaceAll(" ", "\u00a0"),
  "an ellipsis for three dots": (text) => text.replaceAll("...", "…"),
  "full-width characters": (text) => text.replace(/[!-~]/g, toFullWidth).replaceAll(" ", "\u3000"),
  "zero-width spaces": mapLines((line) => `\u200b${line}`),
  "a heading": (text) => `Sample Input\n${text}`,
  "a Chinese heading": (text) => `输入样例：\n${text}`,
  "a code fence": (text) => `### Sample input 1\n\n\`\`\`text\n${text}\n\`\`\`\n`,
  "a DOS end-of-file character": (text) => `${text}\x1a`,
};

const CONTEST_EDITS = {
  "uneven indentation": mapLines((line, index) => " ".repeat(index % 3) + line),
  "spaces between cells": mapLines((line) =>
    /^\s*[#.\dSBTE]*[#.SBTE][#.\dSBTE]*$/i.test(line) ? [...line].join(" ") : line,
  ),
  "tabs between numbers": (text) => text.replaceAll(" ", "\t"),
  "no terminating zeros": (text) => text.replace(/\n0( 0)*\n$/, "\n"),
  "lower case": (text) => text.toLowerCase(),
  "a heading in another language": (text) => `Пример ввода\n${text}`,
};

export const FILE_ENCODINGS = {
  CRLF: (text) => text.replaceAll("\n", "\r\n"),
  CR: (text) => text.replaceAll("\n", "\r"),
  "UTF-8 with a byte-order mark": (text) => Buffer.from(`\ufeff${text}`),
  "UTF-16LE": (text) => Buffer.from(`\ufeff${text.replaceAll("\n", "\r\n")}`, "utf16le"),
  "UTF-16BE": (text) => Buffer.from(`\ufeff${text}`, "utf16le").swap16(),
};

export const getTextEdits = (kind) => ({ ...COMMON_EDITS, ...(kind === "sokoban" ? {} : CONTEST_EDITS) });
