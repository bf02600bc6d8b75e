import { expect, test } from "vitest";
import { REQUEST_LIMITS } from "../../../../shared/core/limits.ts";
import { decodeRunLengths } from "../../../../shared/puzzles/sokoban/text/run-length.ts";
import { parsePuzzle } from "../../../../shared/services/parse.ts";
import { serializeCases } from "../../../../shared/services/puzzle-file.ts";
import { getParseError, toLines } from "../../../support/puzzles.ts";

const BOARD = " #####/##@$.#/# *  #/######";
const createSlc = (rows, id) =>
  `<?xml version="1.0"?>\n<SokobanLevels><Title>All</Title>\n<Level Id="${id}">\n${rows.map((row) => `<L>${row}</L>\n`).join("")}</Level></SokobanLevels>`;

test.each([
  ["dashes and underscores", toLines("_#####/##@$.#/#-*--#/######")],
  ["letters", toLines(" #####/##pb.#/# B  #/######")],
  ["run lengths", "-5#|2#@$.#|#-*2-#|2(3#)"],
  ["run lengths over several lines", toLines("-5#|2#@$.#|/#-*2-#/2(#(2#))")],
  ["e-mail quoting", toLines(BOARD).replace(/^/gm, "> > ")],
  ["decoration outside the walls", toLines("##  */. ######/ ##@$.##/ # *  # $/ ######/----/  ##")],
  ["notes and a stored solution", toLines(`:: a comment/${BOARD}/Author: A. Nobody//Solution/R`)],
  ["a comma after each row", toLines(BOARD).replaceAll("\n", ",\n")],
  ["the quotes of source code", `level = [\n${toLines(BOARD).replace(/.+/g, '  "$&",')}]`],
  ["a comment after a row", toLines(BOARD.replace("@$.#", "@$.# ; see #2"))],
  ["an empty line after any row", toLines(BOARD.replace("/", "//").replace("/######", "///######"))],
  ["rulers that touch it", toLines(`${"*".repeat(120)}/${BOARD}/+--------+`)],
  ["the & B X alphabet", toLines(" #####/##&B.#/# X  #/######")],
  ["lower-case XML names", createSlc(BOARD.split("/"), "").toLowerCase()],
  [
    "XML comments and CDATA",
    createSlc(BOARD.split("/"), "").replace("##@", "<!-- <L> --><![CDATA[##]]>&#64;"),
  ],
  ["a code fence around XML", `\`\`\`xml\n${createSlc(BOARD.split("/"), "")}\n\`\`\``],
  [
    "an XML description that starts with a number",
    createSlc(BOARD.split("/"), "").replace("<Title>All</Title>", "<Description>\n1 level</Description>"),
  ],
  ["XML markup", createSlc(BOARD.split("/"), "")],
])("a board with %s serializes to the canonical text", (_, text) => {
  expect(serializeCases(parsePuzzle(text))).toBe(toLines(BOARD));
});

test.each([
  [`; 1//${BOARD}//; 2/; =====//${BOARD}`, ["1", "2"]],
  [`First/${BOARD}/#50 (3)/${BOARD}//${BOARD}`, ["First", "#50 (3)", undefined]],
  [`Title: All/Author: x//${BOARD}/Title: One/Author: x//${BOARD}/ID: 7/TITLE: Two`, ["One", "Two"]],
  [`Title: One/Author: x/${BOARD}//Title: Two/${BOARD}`, ["One", "Two"]],
  [
    `1/${BOARD}/Title: <b> & "more"//2/${BOARD}/Solution/3r2(lu)R//${BOARD}`,
    ['<b> & "more"', "2", undefined],
  ],
  [`Title: Set/Author: N//${BOARD}/Title: First//${BOARD}`, ["First", undefined]],
  [`Title: Set/Author: N//${BOARD}//Title: First//${BOARD}`, ["First", undefined]],
  [`Title: Set//${BOARD}`, [undefined]],
  [`Title: a//${BOARD}//Title: b//${BOARD}//Title: c//${BOARD}`, ["a", "b", "c"]],
  [`Rudd/${BOARD}//Rudd//${BOARD}//DULL/${BOARD}`, ["Rudd", "Rudd", "DULL"]],
  [`Test Input 2/${BOARD}//#1b/${BOARD}//## 3/${BOARD}`, ["Test Input 2", "#1b", "## 3"]],
  [`Difficulty: 3/${BOARD}//Part One: The Cellar/${BOARD}`, [undefined, "Part One: The Cellar"]],
  [`${BOARD}/Comment://Nice//Title: x/Comment-End://${BOARD}`, [undefined, undefined]],
  [`${BOARD}/; Alpha//${BOARD}`, ["Alpha", undefined]],
  [`; Set//${BOARD}/; Alpha//${BOARD}/; Beta`, ["Alpha", "Beta"]],
  [`; 1/${BOARD}/; hard//; 2/${BOARD}`, ["1", "2"]],
  [`A note of/two lines//${BOARD}//rrRR//${BOARD}//Solution//rudd/${BOARD}`, Array(3).fill(undefined)],
  [`m² … Ａ/${BOARD}//${BOARD}/Title: m² 👩‍🚀`, ["m² … Ａ", "m² 👩‍🚀"]],
  [`########/First/########//${BOARD}/-----/${BOARD}`, ["First", undefined]],
  [`${BOARD}//Test/${BOARD}//# 1b/${BOARD}//#Map 1#/${BOARD}`, [undefined, "Test", "# 1b", "#Map 1#"]],
  [`; A note/; 1//${BOARD}//; 2/'Duh!'//${BOARD}/${BOARD}/Title: 3`, ["1", "2", "3"]],
  [`One/${BOARD}/Title:`, ["One"]],
  [`3 5/#####/#@$.#/#####`, ["3 5"]],
  ...["5#|#@$.#|5#", ":: Invalid level", "Comment:", "; Title: x"].map((title) => [
    `${BOARD}/Title: ${title}//${BOARD}`,
    [title, undefined],
  ]),
])("the titles of %j are parsed and round-trip", (text, titles) => {
  const file = parsePuzzle(toLines(text));
  expect(file.cases.map(({ title }) => title)).toEqual(titles);
  expect(parsePuzzle(serializeCases(file)).cases).toEqual(file.cases);
});

test("an XML title is decoded and joined into one line", () => {
  expect(parsePuzzle(createSlc(BOARD.split("/"), "a&#10;#@$.# &lt;i&gt;")).cases[0].title).toBe(
    "a #@$.# <i>",
  );
});

test.each([
  ["######|#@$.**|#   **|######", "#######/#@$.**#/#   **#/#######"],
  ["###  ###/#@#  # #/# **** #/# $.   #/########", "###  ###/#@#### #/# **** #/# $.   #/########"],
  [" #####/ *.$@#/######", "######/#*.$@#/######"],
])("boxes on goals at the edge of %j get walls behind them", (text, canonicalText) => {
  const file = parsePuzzle(toLines(text));
  expect(serializeCases(file)).toBe(toLines(canonicalText));
  expect(parsePuzzle(serializeCases(file)).cases).toEqual(file.cases);
});

test("a level can have 1,024 boxes", () => {
  expect(parsePuzzle("67#|#@64*#|15(#-64*#|)67#").cases[0].boxes).toHaveLength(1024);
});

test("an enclosed, unreachable box and goal are kept, since they make the level impossible", () => {
  const text = toLines("#########/#@$.#$#.#/#########");
  expect(serializeCases(parsePuzzle(text))).toBe(text);
});

test.each([
  ["#####/# $.#/#####", "Case 1, line 1, column 1: found a level with no player, expected one @ or + in it."],
  [
    "######/#@$.@#/######",
    "Case 1, line 2, column 5: found a second player, expected only one @ or + in a level.",
  ],
  [
    "######/#@$$.#/######",
    "Case 1, line 1, column 1: found a level with 2 boxes and 1 goal, expected as many boxes as goals.",
  ],
  [
    "  #####/  #@$.#/  ## ##",
    "Case 1, line 3, column 5: found a gap where the player can walk off the board, expected walls all round.",
  ],
  [
    "101#|#@$.#|5#",
    "Case 1, line 1, column 1: found a board that is too large, expected at most 100 × 100 cells.",
  ],
  [
    "#@$.#|9(9(9(9(9(9(9(9(9#))))))))",
    "Case 1, line 1, column 1: found a board that is too large, expected at most 100 × 100 cells.",
  ],
  [
    "67#|#@64*#|16(#-64*#|)67#",
    "Case 1, line 1, column 1: found a level with 1,088 boxes, expected at most 1,024.",
  ],
])("%j is rejected with a located error", (text, message) => {
  expect(getParseError(toLines(text)).message).toBe(message);
});

test("errors in XML are located", () => {
  expect(getParseError(createSlc(["#####", "#@x.#", "#####"], "a"))).toMatchObject({
    line: 5,
    column: 6,
    found: '"x"',
  });
  expect(getParseError(createSlc(BOARD.split("/"), "a").replace("</Level>", ""))).toMatchObject({
    line: 8,
    found: "malformed XML",
    expected: "a well-formed .slc file",
  });
});

test("XML that is nested too deeply is rejected", () => {
  const text = `<SokobanLevels>\n${"<a>".repeat(100_000)}${"</a>".repeat(100_000)}</SokobanLevels>`;
  expect(getParseError(text)).toMatchObject({ line: 2, column: 298, found: "XML that is nested too deeply" });
});

test("run lengths cannot expand to more cells than the request limit", () => {
  const text = "100#|#@$.95-#|97(#98-#|)100#\n\n".repeat(300);
  expect(getParseError(text, { limits: REQUEST_LIMITS })).toMatchObject({
    code: "too-large",
    found: "one board too many",
  });
});

test("run lengths nest, and are bounded by maxLength", () => {
  expect(decodeRunLengths("2(a3(b)c)d", 11)).toEqual({ ok: true, value: "abbbcabbbcd" });
  expect(decodeRunLengths("2(a3(b)c)d", 10)).toEqual({ ok: false, error: "too-long" });
  expect(["a3", "2(a", "a)", "(3)"].map((text) => decodeRunLengths(text, 10))).toEqual(
    Array(4).fill({ ok: false, error: "malformed" }),
  );
});
