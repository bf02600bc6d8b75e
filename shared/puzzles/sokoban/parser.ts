import { FormatConfidence, type Parser } from "../interfaces.ts";
import { parseCollection } from "./text/collection.ts";
import { hasDistinctiveRow } from "./text/line-types.ts";
import { isSlc, parseSlc } from "./text/slc.ts";
import type { Level } from "./types.ts";

export const sokobanParser: Parser<Level> = {
  acceptsSymbols: true,
  scoreFormat: (source) =>
    isSlc(source) || hasDistinctiveRow(source) ? FormatConfidence.high : FormatConfidence.none,
  parseCases: (source) => (isSlc(source) ? parseSlc(source) : parseCollection(source)),
};
