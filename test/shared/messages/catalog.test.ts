/** What the types cannot check about the Chinese catalog. */
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { check, generate, solve, solveCases } from "../../../shared/index.ts";
import { KINDS } from "../../../shared/puzzles/definitions.ts";
import { findEnglishWords, HAN } from "../../support/english.ts";
import { SAMPLES } from "../../support/puzzles.ts";
import { ROOT } from "../../support/server.ts";

const SECTION_FILES = readdirSync(join(ROOT, "shared/messages/en")).filter(
  (name) => !/catalog|phrases/.test(name),
);

/** Each message of `translation`, with its path and its counterpart in `source`. */
function listMessages(source, translation, path) {
  if (typeof translation !== "object") return [{ path, source, translation }];
  return Object.keys(translation).flatMap((key) =>
    listMessages(source[key], translation[key], `${path} ${key}`),
  );
}

const messageLists = SECTION_FILES.map(async (name) => {
  const [source, translation] = await Promise.all(
    ["en", "zh"].map((locale) => import(join(ROOT, "shared/messages", locale, name))),
  );
  return listMessages(source, translation, name);
});
const messages = (await Promise.all(messageLists)).flat();

test("every constant message has Chinese text, or else no English word", () => {
  const constants = messages
    .filter(({ translation }) => typeof translation === "string" || translation.length === 0)
    .map(({ path, translation }) => ({ path, text: JSON.stringify(translation.call?.() ?? translation) }));
  expect(constants.length).toBeGreaterThan(400);
  expect(constants.filter(({ text }) => !HAN.test(text) && findEnglishWords(text).length > 0)).toEqual([]);
});

test("a Chinese message destructures the same parameters as the English one", () => {
  const getPattern = (message) => /^\(\{([^}]*)\}\)/.exec(message)?.[1].match(/\w+/g).sort();
  const patterns = messages
    .map(({ path, source, translation }) => [path, getPattern(source), getPattern(translation)])
    .filter(([, sourceNames, names]) => sourceNames && names);
  expect(patterns.length).toBeGreaterThan(80);
  for (const [path, sourceNames, names] of patterns) expect(names, path).toEqual(sourceNames);
});

test("outside the Chinese catalog, only the parser of pasted headings has Chinese text", () => {
  const paths = ["shared", "functions", "site", "cli", "scripts"].flatMap((directory) =>
    readdirSync(join(ROOT, directory), { recursive: true }).map((name) => `${directory}/${name}`),
  );
  const chinesePaths = paths.filter(
    (path) => /\.(tsx?|css)$/.test(path) && HAN.test(readFileSync(join(ROOT, path), "utf8")),
  );
  expect(chinesePaths).toContain("shared/messages/zh/input.ts");
  expect(chinesePaths.filter((path) => !path.startsWith("shared/messages/zh/"))).toEqual([
    "shared/text/boilerplate.ts",
  ]);
});

test.each(KINDS)("%s: lang changes a check's reasons, and nothing else", (kind) => {
  const input = generate(kind, { count: 12, style: "tiny" });
  const { output } = solve(input);
  expect(solve(input, { lang: "zh" }).output).toBe(output);
  const variants = [output, "", output.replace(/\w$/gm, ""), output.replace(/\w$/gm, "$&$&"), `7\n${output}`];
  const omitSentences = (report) =>
    JSON.stringify(report, (key, value) => (/^(reason|cause)$/.test(key) ? 0 : value));
  for (const variant of variants) {
    const report = check(input, variant, { lang: "zh" });
    expect(omitSentences(report)).toBe(omitSentences(check(input, variant)));
    for (const { reason } of report.cases) {
      expect(reason).toMatch(HAN);
      // A reason quotes the output.
      expect(findEnglishWords(reason.replace(/“.*?”/g, ""))).toEqual([]);
    }
  }
});

test("an error of the module keeps its code and location in Chinese", () => {
  const input = SAMPLES.boxes.input.replace("S", "?");
  const catchError = (action) => {
    try {
      action();
    } catch (error) {
      return error;
    }
  };
  const { code, line, column } = catchError(() => solve(input));
  const expected = { code, line, column, message: expect.stringMatching(HAN) };
  expect(catchError(() => solve(input, { lang: "zh" }))).toMatchObject(expected);
  expect(catchError(() => [...solveCases(input, { lang: "zh" })])).toMatchObject(expected);
  expect(() => generate("chess", { lang: "zh" })).toThrow(HAN);
  expect(() => solve(input, { lang: "fr" })).toThrow('The option lang cannot be "fr".');
});
