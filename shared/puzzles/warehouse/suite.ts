import { listSymmetries } from "../../algorithms/grid-symmetries.ts";
import { createSampler, interleaveCases, parseStoredCases, type SuiteGroup } from "../suite-groups.ts";
import {
  BOUNDARIES,
  COUNTEREXAMPLES,
  LONG_SMALL_ROUTES,
  MAX_STATE_CASES,
  MAX_STEP_CASES,
  MAX_TOPPLE_CASES,
  SAMPLE,
} from "./contest/suite-cases.ts";
import { warehouseGenerator } from "./generator.ts";
import { toMarkedGrid, toWarehouse } from "./marked-grid.ts";
import { warehouseParser } from "./parser.ts";
import { WarehouseSolver } from "./solver.ts";
import type { Warehouse } from "./types.ts";

export function createWarehouseSuite(): SuiteGroup<Warehouse>[] {
  const { styles } = warehouseGenerator;
  const sampleCases = createSampler(new WarehouseSolver());
  const parseCases = (texts: string[]): Warehouse[] => parseStoredCases(warehouseParser, texts);
  const parseSymmetries = (texts: string[]): Warehouse[] =>
    parseCases(texts).flatMap(listWarehouseSymmetries);
  return [
    { name: "sample", cases: parseCases(SAMPLE) },
    { name: "boundaries", cases: parseSymmetries(BOUNDARIES) },
    {
      name: "many-tiny",
      cases: interleaveCases(sampleCases(styles.tiny, 200), sampleCases(styles.impossible, 100, 4)),
    },
    { name: "traps", cases: parseSymmetries(COUNTEREXAMPLES) },
    { name: "long-small-routes", cases: parseSymmetries(LONG_SMALL_ROUTES) },
    { name: "winding", cases: [5, 6, 7].flatMap((size) => sampleCases(styles.winding, 8, size)) },
    {
      name: "large-then-small",
      cases: interleaveCases(sampleCases(styles.impossible, 20, 8), sampleCases(styles.random, 20, 5)),
    },
    { name: "largest", cases: sampleCases(styles.largest, 8) },
    { name: "most-topples", cases: parseCases(MAX_TOPPLE_CASES) },
    { name: "most-steps", cases: parseCases(MAX_STEP_CASES) },
    { name: "most-states", cases: parseCases(MAX_STATE_CASES) },
  ];
}

function listWarehouseSymmetries(warehouse: Warehouse): Warehouse[] {
  return listSymmetries(toMarkedGrid(warehouse)).map(toWarehouse);
}
