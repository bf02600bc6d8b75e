/** The components as the server composes them into the answer page and the SVG image. */
import { parseXml } from "@rgrove/parse-xml";
import { expect, test } from "vitest";
import { renderAnswerPage } from "../../../functions/pages/answer.tsx";
import { renderSvgImage } from "../../../functions/pages/image.tsx";
import { renderPreview } from "../../../functions/pages/preview.tsx";
import { generate } from "../../../shared/index.ts";
import { createSerpentineMaze } from "../../browser/puzzles.ts";
import { createAnswerProps, LEVEL } from "./helpers.ts";

test("a link's legal route is shown regardless of the solver's outcome", () => {
  const props = createAnswerProps(LEVEL, { route: "urd2r" });
  for (const outcomes of [props.outcomes, [{ status: "undecided" }]]) {
    expect(renderSvgImage({ ...props, outcomes })).toContain(">urdRR<");
    expect(renderAnswerPage({ ...props, outcomes })).toContain(
      "<title>Sokoban: 2 pushes and 5 moves</title>",
    );
  }
});

test("markup in titles and routes is escaped", () => {
  const markup = '"><b id=x>&';
  const props = createAnswerProps(`${LEVEL}Title: A ${markup}\n`, { route: `r${markup}\u0001` });
  expect(renderAnswerPage(props)).not.toContain("<b id");
  expect(parseXml(renderSvgImage(props)).root.text).toContain(markup);
});

test("a preview has only characters that the rasterizer's font has", () => {
  const text = `${LEVEL}Title: 箱子\n\n#####\n#@箱.#\n#####\n`;
  expect(renderPreview(createAnswerProps(text, { route: "r箱" }))).toMatch(
    /^[ -\xff\n]*>Sokoban<[ -\xff\n]*\(\?\)[ -\xff\n]*$/,
  );
  expect(renderPreview(createAnswerProps(text, { case: 2 }))).toContain(">#@?.#<");
});

test("the page has no inline script or style", () => {
  expect(renderAnswerPage(createAnswerProps(LEVEL))).not.toMatch(
    / style=|<style|<script(?![^>]* src=)| on\w+=/,
  );
});

test("the page contains the whole output only if there is no permalink to download it from", () => {
  const props = createAnswerProps(generate("boxes", { count: 500, style: "tiny" }));
  expect(renderAnswerPage(props)).not.toContain("Maze #500");
  expect(renderAnswerPage({ ...props, permalink: undefined })).toContain("Maze #500");
});

test.each([
  ["half a million moves", createSerpentineMaze, { step: 400_000 }],
  ["a million cells", () => generate("boxes", { size: 1000, count: 1, style: "impossible" }), {}],
  ["10,000 cases", () => generate("boxes", { count: 10_000, style: "tiny" }), { case: 9_999 }],
  ["2,000 people", () => generate("mountain", { size: 2000, count: 1, style: "random" }), { step: 50 }],
  ["a route that expands to a million moves", () => LEVEL, { route: "500000(ud)" }],
])("the markup size is bounded for %s", (_, createInput, query) => {
  const props = createAnswerProps(createInput(), query);
  expect(renderAnswerPage(props).length).toBeLessThan(60_000);
  expect(renderSvgImage(props).length).toBeLessThan(50_000);
});
