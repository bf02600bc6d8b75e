/**
 * Searches for the extreme cases that the built-in suites store.
 *
 *   npx tsx test/bench/extremes/index.ts SEARCH [seed] [iterations] [size or initial case]
 *
 * Prints each result with `/` for a line break, as the suites store it, and its score.
 */
import { Random } from "../../../shared/algorithms/random.ts";
import { MAZE_SEARCHES } from "./boxes.ts";
import { MOUNTAIN_SEARCHES } from "./mountain.ts";
import type { Search } from "./search.ts";
import { WAREHOUSE_SEARCHES } from "./warehouse.ts";

const SEARCHES: Record<string, Search> = { ...MAZE_SEARCHES, ...WAREHOUSE_SEARCHES, ...MOUNTAIN_SEARCHES };

const [name, seed = "1", iterationCount = "100000", initial] = process.argv.slice(2);
if (!Object.hasOwn(SEARCHES, name))
  throw new Error(`SEARCH must be one of ${Object.keys(SEARCHES).join(", ")}`);
for (const { text, score } of SEARCHES[name](new Random(Number(seed)), Number(iterationCount), initial)) {
  console.log(`"${text.trim().split("\n").slice(0, -1).join("/")}", // ${name} ${score}`);
}
