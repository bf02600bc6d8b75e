import { ok } from "node:assert";
import { Random } from "../../shared/algorithms/random.ts";
import { Budget } from "../../shared/core/budget.ts";
import { generate, InputError } from "../../shared/index.ts";
import { ENGLISH } from "../../shared/messages/catalog.ts";
import { KINDS } from "../../shared/puzzles/definitions.ts";
import { checkOutput } from "../../shared/services/check.ts";
import { formatError } from "../../shared/services/input-error.ts";
import { parsePuzzle } from "../../shared/services/parse.ts";
import { formatOutput } from "../../shared/services/report.ts";
import { solveFile } from "../../shared/services/solve.ts";
import { assertRoundTrip } from "./typos.ts";

const TOKENS = [
  ..."#.SBTE@$*+-_ \n\n\t\r0123456789()|;>:<pbx\0…＃\ufffd\ud83d",
  ...["0 0\n", "99999999", "-1", "1.5", "Title: a\n", "Output\n", "```\n"],
  ...[
    "<L>",
    "</Level>",
    "&#",
    "Impossible.",
    ":: Invalid level\n",
    "Comment:\n",
    "Comment-End:\n",
    "&",
    "X",
    '"',
    ",",
  ],
];
const SLC_TEXT =
  '<?xml version="1.0"?>\n<SokobanLevels><Level Id="a">\n<L>#####</L>\n<L>#@$.#</L>\n<L>#####</L></Level></SokobanLevels>';
const RUN_LENGTH_TEXT = "; one\n5#|#@$.#|5#\nTitle: Two\n\n2(3#)|#@$-.#|6#\n";
const RESOURCE_LIMITS = { maxWork: 1e6, maxBytes: 2 ** 24 };

/** Replaces a random range of `text` with nothing, a token, or a copy of another range. */
function mutateText(random, text) {
  const start = random.sampleInteger(0, text.length);
  const end = start + random.pickItem([0, 1, 1, 1, 4, 12, text.length]);
  const copyStart = random.sampleInteger(0, text.length);
  const copy = text.slice(copyStart, copyStart + 14);
  const replacement = random.pickItem(["", random.pickItem(TOKENS), random.pickItem(TOKENS), copy]);
  return text.slice(0, start) + replacement + text.slice(end);
}

/** Asserts that `text` gives a located error, or else round-trips and can be solved and checked. */
function testInput(random, text) {
  let file;
  try {
    file = parsePuzzle(text);
  } catch (cause) {
    const error = formatError(cause, ENGLISH.input);
    if (!(error instanceof InputError)) throw error;
    ok(error.line >= 1 && error.line <= text.split(/\r\n?|\n/).length && error.column >= 1, error.message);
    return "rejected";
  }
  assertRoundTrip(file);
  const outcomes = solveFile(file, new Budget(RESOURCE_LIMITS));
  const { cases } = checkOutput(file, mutateText(random, formatOutput(file, outcomes)), {
    budget: new Budget(RESOURCE_LIMITS),
    messages: ENGLISH.checks,
    hasStrictTies: true,
    outcomes,
  });
  ok(cases.length === file.cases.length && !cases.some(({ ourFailure }) => ourFailure));
  return "accepted";
}

/** Tests `roundCount` mutated texts. Returns how many the parser accepted and rejected. */
export function runFuzzer(seed, roundCount) {
  const random = new Random(seed);
  const corpus = KINDS.flatMap((kind) =>
    Array.from({ length: 50 }, (_, index) => generate(kind, { seed: seed + index, count: 2, style: "tiny" })),
  );
  corpus.push(...Array(10).fill(SLC_TEXT), ...Array(10).fill(RUN_LENGTH_TEXT));
  const counts = { accepted: 0, rejected: 0 };
  for (let round = 0; round < roundCount; round++) {
    let text = random.pickItem(corpus);
    for (let editCount = random.sampleInteger(1, 3); editCount > 0; editCount--)
      text = mutateText(random, text);
    try {
      counts[testInput(random, text)]++;
    } catch (error) {
      throw new Error(`Failed on ${JSON.stringify(text)}`, { cause: error });
    }
  }
  return counts;
}
