/** The registry of what finds case boundaries. Only the command and the module, which stream, bundle it. */
import { createContestCutter } from "../text/contest.ts";
import type { SectionCutter } from "../text/sections.ts";
import { boxesSyntax } from "./boxes/parser.ts";
import type { Kind } from "./definitions.ts";
import { mountainSyntax } from "./mountain/parser.ts";
import { createLevelCutter } from "./sokoban/text/level-cutter.ts";
import { warehouseSyntax } from "./warehouse/parser.ts";

const CUTTER_FACTORIES: Record<Kind, () => SectionCutter> = {
  boxes: () => createContestCutter(boxesSyntax),
  warehouse: () => createContestCutter(warehouseSyntax),
  mountain: () => createContestCutter(mountainSyntax),
  sokoban: createLevelCutter,
};

export function createCutter(kind: Kind): SectionCutter {
  return CUTTER_FACTORIES[kind]();
}
