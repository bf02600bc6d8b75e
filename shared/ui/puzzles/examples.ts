/** The registry of examples, which only the server's pages bundle. */
import type { Kind } from "../../puzzles/definitions.ts";
import type { Example } from "../interfaces.ts";
import { boxesExamples } from "./boxes/examples.ts";
import { mountainExamples } from "./mountain/examples.ts";
import { sokobanExamples } from "./sokoban/examples.ts";
import { warehouseExamples } from "./warehouse/examples.ts";

export const EXAMPLES: Record<Kind, readonly Example[]> = {
  boxes: boxesExamples,
  warehouse: warehouseExamples,
  mountain: mountainExamples,
  sokoban: sokobanExamples,
};
