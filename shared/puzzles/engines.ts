/** The registry of what searches. The Worker, the Web Worker and the command bundle it; the page does not. */
import { boxesChecker } from "./boxes/checker.ts";
import { boxesGenerator } from "./boxes/generator.ts";
import { shrinkMaze } from "./boxes/shrinker.ts";
import { MazeSolver } from "./boxes/solver.ts";
import type { CaseOf, Kind, SolutionOf } from "./definitions.ts";
import type { PuzzleEngine } from "./interfaces.ts";
import { mountainChecker } from "./mountain/checker.ts";
import { mountainGenerator } from "./mountain/generator.ts";
import { shrinkMountain } from "./mountain/shrinker.ts";
import { MountainSolver } from "./mountain/solver.ts";
import { sokobanChecker } from "./sokoban/checker.ts";
import { sokobanGenerator } from "./sokoban/generator.ts";
import { LevelOptimizer } from "./sokoban/search/optimizer/level-optimizer.ts";
import { shrinkLevel } from "./sokoban/shrinker.ts";
import { LevelSolver } from "./sokoban/solver.ts";
import { warehouseChecker } from "./warehouse/checker.ts";
import { warehouseGenerator } from "./warehouse/generator.ts";
import { shrinkWarehouse } from "./warehouse/shrinker.ts";
import { WarehouseSolver } from "./warehouse/solver.ts";

/** Increment this whenever a solver could give a different answer: cached results are then solved again. */
export const SOLVER_VERSION = 4;

const ENGINES: { [K in Kind]: PuzzleEngine<CaseOf<K>, SolutionOf<K>> } = {
  boxes: {
    createSolver: () => new MazeSolver(),
    checker: boxesChecker,
    generator: boxesGenerator,
    shrinkCase: shrinkMaze,
  },
  warehouse: {
    createSolver: () => new WarehouseSolver(),
    checker: warehouseChecker,
    generator: warehouseGenerator,
    shrinkCase: shrinkWarehouse,
  },
  mountain: {
    createSolver: () => new MountainSolver(),
    checker: mountainChecker,
    generator: mountainGenerator,
    shrinkCase: shrinkMountain,
  },
  sokoban: {
    createSolver: (objective) => new LevelSolver(objective),
    createOptimizer: (objective) => new LevelOptimizer(objective),
    checker: sokobanChecker,
    generator: sokobanGenerator,
    shrinkCase: shrinkLevel,
  },
};

export function getEngine(kind: Kind): PuzzleEngine {
  return ENGINES[kind];
}
