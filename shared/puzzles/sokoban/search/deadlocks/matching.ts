import type { SearchBudget } from "../search-budget.ts";
import { NO_SQUARE } from "../state/board.ts";
import type { SearchDirection } from "../state/search-direction.ts";
import { PUSH } from "../state/sides.ts";
import type { FreezeDetector } from "./freeze.ts";
import { getTargetBit, TargetReachability } from "./target-reachability.ts";

const MAX_CACHE_BYTES = 3e6;

/** Kuhn's algorithm: matches boxes to reachable targets, with the boxes frozen on goals as walls. */
export class BipartiteMatcher {
  private readonly reachability: TargetReachability;
  private readonly masksByFrozenBoxes = new Map<string, Int32Array>();
  private readonly cacheBudget: SearchBudget;
  /** For each target, the square of its box, or `NO_SQUARE`. */
  private readonly matchedBoxes: Uint16Array;
  private readonly visited: Uint8Array;

  constructor(
    private readonly direction: SearchDirection,
    private readonly freeze: FreezeDetector,
    private readonly budget: SearchBudget,
  ) {
    this.cacheBudget = budget.createShare(1);
    this.reachability = new TargetReachability(direction, budget);
    this.matchedBoxes = new Uint16Array(direction.targets.length);
    this.visited = new Uint8Array(direction.targets.length);
  }

  /** `boxes` must be loaded in the grid of `freeze`. */
  hasPerfectMatching(boxes: Uint16Array): boolean {
    const { isTarget, sign } = this.direction;
    const frozenBoxes: number[] = [];
    for (let index = 0; index < boxes.length && sign === PUSH; index++)
      if (isTarget[boxes[index]] && this.freeze.isFrozen(boxes[index])) frozenBoxes.push(boxes[index]);
    const masks = this.getTargetMasks(frozenBoxes);
    this.budget.chargeWork(200 + (30 + boxes.length) * boxes.length);
    this.matchedBoxes.fill(NO_SQUARE);
    for (let index = 0, frozenIndex = 0; index < boxes.length; index++) {
      const box = boxes[index];
      if (frozenIndex < frozenBoxes.length && frozenBoxes[frozenIndex] === box) frozenIndex++;
      else if (!this.matchGreedily(box, masks) && !this.tryAugment(box, masks, this.visited.fill(0)))
        return false;
    }
    return true;
  }

  private getTargetMasks(frozenBoxes: number[]): Int32Array {
    const { masksByFrozenBoxes, reachability, cacheBudget } = this;
    const key = String.fromCharCode(...frozenBoxes);
    let masks = masksByFrozenBoxes.get(key);
    if (masks) return masks;
    if (masksByFrozenBoxes.size * reachability.masks.byteLength > MAX_CACHE_BYTES) {
      masksByFrozenBoxes.clear();
      cacheBudget.releaseMemory();
    }
    reachability.computeMasks(new Uint16Array(frozenBoxes), this.direction.targets);
    cacheBudget.chargeMemory(300 + reachability.masks.byteLength);
    masks = reachability.masks.slice();
    masksByFrozenBoxes.set(key, masks);
    return masks;
  }

  private matchGreedily(box: number, masks: Int32Array): boolean {
    const { matchedBoxes } = this;
    for (let target = 0; target < matchedBoxes.length; target++) {
      if (matchedBoxes[target] !== NO_SQUARE || !(masks[box] & getTargetBit(target))) continue;
      matchedBoxes[target] = box;
      return true;
    }
    return false;
  }

  private tryAugment(box: number, masks: Int32Array, visited: Uint8Array): boolean {
    const { matchedBoxes } = this;
    for (let target = 0; target < matchedBoxes.length; target++) {
      if (visited[target] || !(masks[box] & getTargetBit(target))) continue;
      visited[target] = 1;
      this.budget.chargeWork(10 + 2 * matchedBoxes.length);
      const otherBox = matchedBoxes[target];
      if (!this.matchGreedily(otherBox, masks) && !this.tryAugment(otherBox, masks, visited)) continue;
      matchedBoxes[target] = box;
      return true;
    }
    return false;
  }
}
