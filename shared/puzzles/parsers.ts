/** The registry of parsers. An answer page receives its cases already parsed, so its first load has none. */
import { boxesParser } from "./boxes/parser.ts";
import type { CaseOf, Kind } from "./definitions.ts";
import type { Parser } from "./interfaces.ts";
import { mountainParser } from "./mountain/parser.ts";
import { sokobanParser } from "./sokoban/parser.ts";
import { warehouseParser } from "./warehouse/parser.ts";

const PARSERS: { [K in Kind]: Parser<CaseOf<K>> } = {
  boxes: boxesParser,
  warehouse: warehouseParser,
  mountain: mountainParser,
  sokoban: sokobanParser,
};

export function getParser(kind: Kind): Parser {
  return PARSERS[kind];
}
