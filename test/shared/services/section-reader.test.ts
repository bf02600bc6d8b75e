import { describe, expect, test } from "vitest";
import { Random } from "../../../shared/algorithms/random.ts";
import { DiagnosticError } from "../../../shared/core/diagnostic.ts";
import { generate } from "../../../shared/index.ts";
import { KINDS } from "../../../shared/puzzles/definitions.ts";
import { ALL_CASES, parseCaseSelection } from "../../../shared/services/case-selection.ts";
import { iterateCases } from "../../../shared/services/case-stream.ts";
import { parsePuzzle } from "../../../shared/services/parse.ts";
import { SectionReader } from "../../../shared/services/section-reader.ts";
import { SAMPLES, toLines } from "../../support/puzzles.ts";
import { FILE_ENCODINGS, getTextEdits } from "../../support/text-variants.ts";

const ROUND_COUNT = Number(process.env.FUZZ_ROUNDS ?? 400);
const MAX_CHUNK_LENGTHS = [1, 5, 40, 300, 100_000];
const INSERTIONS = [
  "",
  "",
  "\n",
  "\n\n",
  "x",
  "7",
  "0",
  "#",
  "@",
  "S",
  " ",
  "…",
  "\ufeff",
  "\u2028",
  "😀",
  "\n0 0\n",
];

function pickItem(random, items) {
  return items[random.sampleInteger(0, items.length - 1)];
}

function* splitChunks(random, input, maxLength) {
  for (let start = 0, end = 0; start < input.length; start = end) {
    end = start + random.sampleInteger(1, maxLength);
    yield input.slice(start, end);
  }
}

/** Returns what `read` returns, or the diagnostic that it throws. */
function catchDiagnostic(read) {
  try {
    return read();
  } catch (error) {
    if (!(error instanceof DiagnosticError)) throw error;
    return error.diagnostic;
  }
}

function readStream(chunks, options = {}, selection = ALL_CASES) {
  const entries = [...iterateCases(chunks, options, selection)];
  return { kind: entries[0].type.kind, cases: entries.map(({ puzzleCase }) => puzzleCase) };
}

/** Joined files, each untidy in its own way, some with their sample output, and often with a typo. */
function createUntidyInput(random, kind) {
  const edits = Object.values(getTextEdits(kind));
  const createFile = () => {
    const text = generate(kind, { seed: random.sampleInteger(0, 50), count: 3, style: "tiny" });
    const edited = random.sampleBoolean(0.5) ? pickItem(random, edits)(text) : text;
    return `${edited}\n${random.sampleBoolean(0.2) ? `Sample Output\n${SAMPLES[kind].output}` : ""}`;
  };
  let text = Array.from({ length: random.sampleInteger(1, 3) }, createFile).join("");
  if (random.sampleBoolean(0.6)) {
    const offset = random.sampleInteger(0, text.length);
    text =
      text.slice(0, offset) + pickItem(random, INSERTIONS) + text.slice(offset + random.sampleInteger(0, 2));
  }
  if (random.sampleBoolean(0.1)) text = text.slice(0, random.sampleInteger(0, text.length));
  return pickItem(random, [String, Buffer.from, ...Object.values(FILE_ENCODINGS)])(text);
}

test.each(KINDS)("any chunks of %s give the cases or the error of the whole text", (kind) => {
  const random = new Random(15);
  let errorCount = 0;
  for (let round = 0; round < ROUND_COUNT; round++) {
    const input = createUntidyInput(random, kind);
    const options = random.sampleBoolean(0.2) ? { kind } : {};
    const expected = catchDiagnostic(() => parsePuzzle(input, options));
    const chunks = splitChunks(random, input, pickItem(random, MAX_CHUNK_LENGTHS));
    expect(
      catchDiagnostic(() => readStream(chunks, options)),
      JSON.stringify(String(input)),
    ).toEqual(expected);
    if ("code" in expected) errorCount++;
  }
  expect(errorCount).toBeGreaterThan(0);
  expect(errorCount).toBeLessThan(0.8 * ROUND_COUNT);
});

test.each([
  ["mazes without sizes", toLines("SB.T/..../0 0/#SBT/```/S.BT/..#./1 3/SBT")],
  ["no valid level", toLines("#####/#@$$#/#####//#####/#@..#/#####")],
  ["a valid level after invalid ones", toLines(`${"#####/#@$$#/#####//".repeat(4)}#####/#@$.#/#####`)],
  ["only a terminator", "0 0\n"],
  ["nothing", ""],
  [
    "a declared charset",
    Buffer.from(
      '<?xml version="1.0" encoding="latin1"?>\n<Level Id="é"><L>#####</L><L>#@$.#</L><L>#####</L></Level>',
      "latin1",
    ),
  ],
])("a text with %s is the same one character at a time", (_, input) => {
  expect(catchDiagnostic(() => readStream(splitChunks(new Random(1), input, 1)))).toEqual(
    catchDiagnostic(() => parsePuzzle(input)),
  );
});

test("a contest case is cut as soon as its last line has arrived", () => {
  const reader = new SectionReader({});
  const chunks = ["1 3\nSB", "T\n2 3\n", "SBT\n", "...\n"];
  expect(chunks.map((chunk) => reader.readSection(chunk, false)?.caseCount)).toEqual([
    undefined,
    1,
    undefined,
    1,
  ]);
});

describe("with a selection", () => {
  const readIndexes = (chunks, text) =>
    catchDiagnostic(() =>
      [...iterateCases(chunks, {}, parseCaseSelection(text))].map(({ caseIndex }) => caseIndex),
    );

  test("a section without a selected case is not parsed", () => {
    expect(readIndexes(["1 3\nSBT\n", "1 3\nSxT\n", "1 3\nSBT\n"], "1,3-")).toEqual([0, 2]);
  });

  test("an error that hides the later cases' numbers is reported", () => {
    expect(readIndexes(["1 3\nSBT\n", "1 x\nSBT\n", "1 3\nSBT\n"], "3")).toMatchObject({
      location: { case: 2, line: 3 },
    });
  });

  test("nothing is read after the last selected case", () => {
    function* repeatCase() {
      for (;;) yield "1 3\nSBT\n";
    }
    expect(readIndexes(repeatCase(), "2,4-5")).toEqual([1, 3, 4]);
  });
});
