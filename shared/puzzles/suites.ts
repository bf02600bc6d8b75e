/** The registry of the built-in test suites, which only the command bundles. No case is created before a call. */
import { createMazeSuite } from "./boxes/suite.ts";
import type { CaseOf, Kind } from "./definitions.ts";
import { createMountainSuite } from "./mountain/suite.ts";
import { createLevelSuite } from "./sokoban/suite.ts";
import type { SuiteGroup } from "./suite-groups.ts";
import { createWarehouseSuite } from "./warehouse/suite.ts";

const SUITES: { [K in Kind]: () => SuiteGroup<CaseOf<K>>[] } = {
  boxes: createMazeSuite,
  warehouse: createWarehouseSuite,
  mountain: createMountainSuite,
  sokoban: createLevelSuite,
};

/**
 * Boundary and extreme cases within the judges' limits, the same at every call. The groups go from small to large,
 * and the first is a sample for a problem statement.
 */
export function createSuite(kind: Kind): SuiteGroup[] {
  return SUITES[kind]();
}
