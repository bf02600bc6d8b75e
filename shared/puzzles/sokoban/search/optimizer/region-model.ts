import { PiCorralPruner } from "../deadlocks/pi-corrals.ts";
import type { SearchBudget } from "../search-budget.ts";
import { MacroMoveGenerator } from "../state/macro-moves.ts";
import type { OccupancyGrid } from "../state/occupancy-grid.ts";
import { RegionFinder } from "../state/region-finder.ts";
import type { SearchDirection } from "../state/search-direction.ts";
import type { MoveModel } from "./move-model.ts";

/**
 * For reducing pushes: a state has the player's region. Each macro move counts as one step and walks are free, so that
 * of two routes with equal pushes the one with fewer macro moves is better.
 */
export class RegionModel implements MoveModel {
  readonly grid: OccupancyGrid;
  readonly pushStates: Uint16Array;
  readonly pushCounts: Uint16Array;
  readonly stepCounts: Int32Array;
  private readonly generator: MacroMoveGenerator;
  private readonly pruner: PiCorralPruner;
  private readonly regions: RegionFinder;
  private regionCount = 0;

  constructor(
    forward: SearchDirection,
    private readonly budget: SearchBudget,
  ) {
    budget.chargeMemory(50 * forward.board.size);
    this.generator = new MacroMoveGenerator(forward);
    this.grid = this.generator.grid;
    this.pushStates = this.generator.pushStates;
    this.pushCounts = this.generator.pushCounts;
    this.stepCounts = budget.allocateArray(Int32Array, this.pushStates.length).fill(1);
    this.pruner = new PiCorralPruner(this.grid, forward);
    this.regions = new RegionFinder(forward.board);
  }

  normalizePlayer(player: number): number {
    const square = this.regions.findRegion(this.grid.free, player);
    this.budget.chargeWork(this.regions.work);
    return square;
  }

  countSteps(): number {
    return 1;
  }

  countWalkSteps(from: number, to: number): number {
    return this.normalizePlayer(from) === this.normalizePlayer(to) ? 0 : Infinity;
  }

  loadPosition(boxes: Uint16Array, player: number): void {
    const { generator, grid } = this;
    generator.loadPosition(boxes, player);
    this.regionCount = this.regions.listRegions(grid.free).length;
    const work = 4 * grid.board.size + grid.region.work + 2 * generator.obstacles.work;
    this.budget.chargeWork(work + this.pruner.selectPushes(boxes));
  }

  generateMoves(box: number): number {
    const sides = this.pruner.sides[box];
    if (sides === 0) return 0;
    this.budget.chargeWork(this.generator.generateMoves(box, undefined, sides));
    return this.generator.count;
  }

  /** The number of regions, plus half the number of blocked links between rooms. */
  getObstruction(move: number): number {
    const { regionCounts, linkCounts, obstacles } = this.generator;
    const regionCount = this.regionCount - regionCounts[0] + regionCounts[move];
    return regionCount + (obstacles.blockedLinkCount + linkCounts[move]) / 2;
  }

  listPushes(move: number): number[] {
    return this.generator.listPushes(move);
  }
}
