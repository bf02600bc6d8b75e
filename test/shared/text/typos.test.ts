import { expect, test } from "vitest";
import { Random } from "../../../shared/algorithms/random.ts";
import { generate } from "../../../shared/index.ts";
import { addTypo, assertNoCaseLost } from "../../support/typos.ts";

const CASE_COUNT = 3;
const FILE_COUNT = 10;
const TYPOS_PER_FILE = 100;

const encodeRunLengths = (rows) =>
  rows
    .join("|")
    .replaceAll(" ", "-")
    .replace(/(.)\1+/g, (run) => run.length + run[0]);
const toXml = (rows, index) =>
  `<Level Id="${index}">\n${rows.map((row) => `<L>${row}</L>\n`).join("")}</Level>\n`;
const mapBoards = (text, format) =>
  text
    .trimEnd()
    .split("\n\n")
    .map((board, index) => format(board.split("\n"), index))
    .join("\n");

test.each([
  ["sokoban", "plain", (text) => text],
  ["sokoban", "commented", (text) => mapBoards(text, (rows, index) => `; ${index}\n${rows.join("\n")}\n`)],
  [
    "sokoban",
    "titled",
    (text) => mapBoards(text, (rows, index) => `${rows.join("\n")}\nTitle: No. ${index}\n`),
  ],
  [
    "sokoban",
    "run-length",
    (text) => mapBoards(text, (rows, index) => `; ${index}\n${encodeRunLengths(rows)}\n`),
  ],
  [
    "sokoban",
    "XML",
    (text) => `<?xml version="1.0"?>\n<SokobanLevels>\n${mapBoards(text, toXml)}</SokobanLevels>`,
  ],
  ["boxes", "plain", (text) => text],
  ["warehouse", "plain", (text) => text],
  ["mountain", "plain", (text) => text],
])("after one typo in %s (%s), the case count is unchanged or an error is located", (kind, _, format) => {
  const random = new Random(1);
  const counts = { valid: 0, invalid: 0, renumbered: 0, rejected: 0 };
  for (let seed = 1; seed <= FILE_COUNT; seed++) {
    const original = format(generate(kind, { seed, count: CASE_COUNT, style: "tiny" }));
    expect(assertNoCaseLost(original, CASE_COUNT)).toBe("valid");
    for (let round = 0; round < TYPOS_PER_FILE; round++) {
      const text = addTypo(random, original);
      try {
        counts[assertNoCaseLost(text, CASE_COUNT)]++;
      } catch (cause) {
        throw new Error(`Failed on ${JSON.stringify(text)}`, { cause });
      }
    }
  }
  expect(counts.invalid + counts.rejected).toBeGreaterThan(TYPOS_PER_FILE);
  expect(counts.renumbered).toBeLessThan(TYPOS_PER_FILE / 5);
});
