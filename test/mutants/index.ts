/** Correct contest programs and one-mistake variations of them, which measure what the stress test catches. */
import { DIJKSTRA_PROGRAMS, NESTED_SEARCH_PROGRAMS } from "./boxes.ts";
import { MOUNTAIN_PROGRAMS } from "./mountain.ts";
import { createSource } from "./program.ts";
import { WAREHOUSE_PROGRAMS } from "./warehouse.ts";

const FAMILIES = [DIJKSTRA_PROGRAMS, NESTED_SEARCH_PROGRAMS, WAREHOUSE_PROGRAMS, MOUNTAIN_PROGRAMS];

export function listPrograms() {
  return FAMILIES.flatMap(({ kind, fileName, mutants, equivalents }) =>
    Object.entries({ correct: [], ...equivalents, ...mutants }).map(([name, substitutions]) => ({
      kind,
      name: `${fileName.replace(".cpp", "")}-${name}`,
      isCorrect: !Object.hasOwn(mutants, name),
      source: createSource(fileName, substitutions),
    })),
  );
}
