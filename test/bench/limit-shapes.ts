/** Requests that are the most expensive of their shape. Each is a function of `scale`, the fraction of the limit. */
import { createPortableLink } from "../../shared/services/link.ts";
import {
  createCrowdedLevel,
  createLongRouteMaze,
  createSawMountain,
  LEVEL,
  repeatCases,
  repeatToSize,
} from "./limit-inputs.ts";

const JSON_TYPE = "application/json";
const FORM_TYPE = "application/x-www-form-urlencoded";
const MULTIPART_TYPE = "multipart/form-data; boundary=boundary";
const PART_HEADER = '--boundary\r\nContent-Disposition: form-data; name="input"';
const LAST_DELIMITER = "--boundary--\r\n";
const LIGATURE = "\ufdfa";

const createPost = (path, body, type = "text/plain") => ({ path, body, headers: { "Content-Type": type } });
const createSolve = (body, query = "format=json") => createPost(`/api/solve?${query}`, body);
const createLink = (text, suffix = ".json") => ({
  path: createPortableLink("", `sokoban\n${text}`) + suffix,
});
/** The benchmark first stores `storedInput`, and then requests its short link followed by `suffix`. */
const createShortLink = (storedInput, suffix) => ({ storedInput, path: suffix });
const formatXml = (content) => `<SokobanLevels><LevelCollection>${content}</LevelCollection></SokobanLevels>`;

function createMultipart(path, fields) {
  const parts = Object.entries(fields).map(
    ([name, value]) => `${PART_HEADER.replace("input", name)}\r\n\r\n${value}\r\n`,
  );
  return createPost(path, parts.join("") + LAST_DELIMITER, MULTIPART_TYPE);
}

const createCheck = (input, output) => createMultipart("/api/check?format=json", { input, output });

/** Bodies that are refused before any puzzle is parsed, each with its status. */
export const REFUSED_SHAPES = {
  "form fields, URL-encoded": [413, (scale) => createPost("/solve", repeatToSize("a&", scale), FORM_TYPE)],
  "form fields, multipart": [
    413,
    (scale) =>
      createPost(
        "/solve",
        repeatToSize(`${PART_HEADER}\r\n\r\n\r\n`, scale) + LAST_DELIMITER,
        MULTIPART_TYPE,
      ),
  ],
  "headers of one multipart field": [
    400,
    (scale) =>
      createPost(
        "/solve",
        `${PART_HEADER}${repeatToSize("\r\na:b", scale)}\r\n\r\nSBT\r\n${LAST_DELIMITER}`,
        MULTIPART_TYPE,
      ),
  ],
  "a JSON string as the body": [
    400,
    (scale) => createPost("/api/solve", `"${repeatToSize("a", scale)}"`, JSON_TYPE),
  ],
  "a JSON array as the body": [
    400,
    (scale) => createPost("/api/solve", `[${repeatToSize("0,", scale)}0]`, JSON_TYPE),
  ],
  "JSON objects in a field": [
    413,
    (scale) => createPost("/api/solve", `{"input":[${repeatToSize("{},", scale)}0]}`, JSON_TYPE),
  ],
  "nested JSON arrays": [
    413,
    (scale) => createPost("/api/solve", `{"input":${repeatToSize("[", scale)}`, JSON_TYPE),
  ],
  "a long field name": [
    400,
    (scale) => createPost("/api/solve", `{"${repeatToSize("<", scale)}":0}`, JSON_TYPE),
  ],
};

export const SHAPES = {
  ...Object.fromEntries(
    Object.entries(REFUSED_SHAPES).map(([name, [, createRequest]]) => [name, createRequest]),
  ),
  "form spaces, URL-encoded": (scale) => createPost("/solve", `input=${repeatToSize("+", scale)}`, FORM_TYPE),
  "error page of quotes": (scale) => createMultipart("/solve", { input: repeatToSize('"', scale) }),
  "line breaks": (scale) => createSolve(repeatToSize("\n", scale) + LEVEL),
  "line breaks, then an error": (scale) =>
    createMultipart("/solve", { input: `${repeatToSize("\n", scale)}1 3\nSBx` }),
  "line breaks as an output": (scale) => createCheck(LEVEL, repeatToSize("\n", scale)),
  "blocks after empty lines, in a link": (scale) => createLink(LEVEL + repeatToSize("\n#  #\n", scale)),
  "one-wall boards": (scale) => createSolve(repeatToSize("#\n\n", scale), "kind=sokoban"),
  "invalid levels": (scale) => createSolve(LEVEL + repeatCases("\n#####\n#@$$#\n#####\n", scale * 0.99)),
  "XML elements": (scale) => createSolve(formatXml(repeatToSize("<a/>", scale))),
  "XML elements, in a link": (scale) => createLink(formatXml(repeatToSize("<a/>", scale))),
  "nested XML elements": (scale) => createSolve(formatXml(repeatToSize("<a>", scale))),
  "run-length rows in XML": (scale) =>
    createSolve(formatXml(`<Level>${repeatToSize("<L>99(99#|)</L>", scale)}</Level>`)),
  "run-length levels": (scale) => createSolve(repeatCases("100#|#@$.95-#|97(#98-#|)100#\n\n", scale)),
  "U+FDFA as a title": (scale) => createSolve(`${LEVEL}Title: ${repeatToSize(LIGATURE, scale)}\n`),
  "U+FDFA as an output": (scale) => createCheck(LEVEL, repeatToSize(LIGATURE, scale)),
  "quotes as a title, page": (scale) =>
    createSolve(`${LEVEL}Title: a${repeatToSize('"', scale)}\n`, "format=html"),
  "failed checks with links": (scale) =>
    createCheck(repeatCases("1 4\nSB.T\n", scale), repeatCases("Maze #1\nEw\n", scale)),
  "run-length routes in a check": (scale) =>
    createCheck(
      repeatCases("\n######\n# @$.#\n######\n", scale),
      repeatCases("Level #1\n49999(lr)R\n", scale),
    ),
  "a long route in a check": (scale) =>
    createCheck(createCrowdedLevel(scale), repeatToSize("rl", scale * 0.99)),
  "long route, JSON and KV": (scale) => createSolve(createLongRouteMaze(scale)),
  "long route, text": (scale) => createSolve(createLongRouteMaze(scale), "format=text"),
  "long route, page without a link": (scale) =>
    createSolve(createLongRouteMaze(scale), "format=html&store=false"),
  "long route, last step": (scale) =>
    createShortLink(createLongRouteMaze(scale), "?format=html&step=99999999"),
  "long route, check": (scale) => createCheck(createLongRouteMaze(scale), "Maze #1\nImpossible.\n"),
  "a search with 1,024 boxes": (scale) => createSolve(createCrowdedLevel(scale, false)),
  "one push among 1,024 boxes": (scale) => createSolve(createCrowdedLevel(scale)),
  "mountains, JSON and KV": (scale) => createSolve(repeatToSize(createSawMountain(40), scale)),
  "generated mazes": (scale) => ({
    path: `/api/generate?kind=boxes&size=14&style=random&count=${10_000 * scale}`,
  }),
  "a run-length route in a link": (scale) =>
    createLink(createCrowdedLevel(scale), `?format=html&route=${49_990 * scale}(rl)&step=99999`),
  "PNG of boxes": (scale) => createLink(createCrowdedLevel(scale), ".png"),
  "PNG of people": (scale) => createShortLink(createSawMountain(2000 * scale), ".png"),
};
