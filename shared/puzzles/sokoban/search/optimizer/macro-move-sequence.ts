import type { SearchBudget } from "../search-budget.ts";
import { moveBox, type Position } from "../state/board.ts";
import { MacroMoveGenerator } from "../state/macro-moves.ts";
import type { SearchDirection } from "../state/search-direction.ts";
import { WalkFinder } from "../state/walks.ts";

/** Move the box on `from` to `to`, ending with its `side` reachable by the player if that is possible. */
export type MacroMoveTarget = Readonly<{ from: number; to: number; side: number }>;

export interface MacroMove extends MacroMoveTarget {
  /** The push state before each push. */
  readonly pushes: number[];
  /** The steps walked before the first push, and in total. */
  readonly initialStepCount: number;
  readonly stepCount: number;
  readonly result: Position;
}

/** A route as a list of macro moves. It accepts only replacements that are legal and reduce its cost. */
export class MacroMoveSequence {
  readonly moves: MacroMove[] = [];
  readonly generator: MacroMoveGenerator;
  private readonly walkFinder: WalkFinder;
  private readonly stopSides: Uint8Array;

  constructor(
    private readonly forward: SearchDirection,
    pushes: number[],
    private readonly budget: SearchBudget,
  ) {
    const { board } = forward;
    this.generator = new MacroMoveGenerator(forward);
    this.walkFinder = new WalkFinder(this.generator.grid);
    this.stopSides = new Uint8Array(board.size);
    let start = 0;
    pushes.forEach((pushState, index) => {
      if (pushes[index + 1] >> 2 === board.getPushDestination(pushState)) return;
      budget.chargeMemory(400 + 2 * board.goals.length);
      this.moves.push(this.createMove(this.getPosition(this.moves.length), pushes.slice(start, index + 1)));
      start = index + 1;
    });
  }

  /** The position before the move at `index`. */
  getPosition(index: number): Position {
    return index === 0 ? this.forward.board.start : this.moves[index - 1].result;
  }

  /** Runs `generator` for `box`. Returns false if the position has no box on that square. */
  generateMoves({ boxes, player }: Position, box: number, stopSides?: Uint8Array): boolean {
    const { generator } = this;
    if (!boxes.includes(box)) return false;
    generator.loadPosition(boxes, player);
    const work = generator.generateMoves(box, stopSides);
    this.budget.chargeWork(work + generator.grid.region.work + generator.obstacles.work + 15 * boxes.length);
    return true;
  }

  /**
   * Replaces `targets.length` moves from index `start` with `targets`, which must leave the same boxes.
   * Commits, and returns true, only if that reduces the pushes, or keeps them and reduces the steps.
   */
  tryReplace(start: number, targets: MacroMoveTarget[]): boolean {
    const { moves } = this;
    const replacements: MacroMove[] = [];
    let position = this.getPosition(start);
    let savedPushCount = 0;
    let savedStepCount = 0;
    let end = start;
    for (; end < moves.length; end++) {
      // Later moves are recomputed too, until the player is on the same square as in the current route.
      if (end >= start + targets.length && position.player === this.getPosition(end).player) break;
      const target = targets[end - start] ?? moves[end];
      savedPushCount += moves[end].pushes.length;
      savedStepCount += moves[end].stepCount;
      const isNoOp = target.from === target.to && !("pushes" in target);
      if (isNoOp && position.boxes.includes(target.from)) continue;
      const move = this.findMacroMove(position, target);
      if (!move) return false;
      replacements.push(move);
      position = move.result;
      savedPushCount -= move.pushes.length;
      savedStepCount -= move.stepCount;
    }
    if (savedPushCount < 0 || (savedPushCount === 0 && savedStepCount <= 0)) return false;
    moves.splice(start, end - start, ...replacements);
    return true;
  }

  /** Returns the push-optimal macro move from `position` to the target, or undefined if it is unreachable. */
  findMacroMove(position: Position, { from, to, side }: MacroMoveTarget): MacroMove | undefined {
    const { generator, stopSides } = this;
    stopSides[to] = 1 << side;
    const hasBox = this.generateMoves(position, from, stopSides);
    stopSides[to] = 0;
    if (!hasBox) return undefined;
    let index = generator.hasStopped ? generator.count - 1 : 1;
    while (index < generator.count && generator.getDestination(index) !== to) index++;
    return index < generator.count ? this.createMove(position, generator.listPushes(index)) : undefined;
  }

  private createMove({ boxes, player }: Position, pushes: number[]): MacroMove {
    const { walkFinder } = this;
    const { grid } = this.generator;
    const lastPush = pushes[pushes.length - 1];
    const from = pushes[0] >> 2;
    const to = grid.board.getPushDestination(lastPush);
    let initialStepCount = -1;
    let stepCount = 0;
    grid.setBoxes(boxes);
    for (const pushState of pushes) {
      stepCount += walkFinder.findWalk(player, grid.board.getPlayerSquare(pushState));
      this.budget.chargeWork(30 + walkFinder.work);
      if (initialStepCount < 0) initialStepCount = stepCount;
      player = pushState >> 2;
      grid.moveBox(player, grid.board.getPushDestination(pushState));
    }
    const result = { boxes: moveBox(boxes, from, to, new Uint16Array(boxes.length)), player };
    this.budget.chargeWork(400);
    return { from, to, side: lastPush & 3, pushes, initialStepCount, stepCount, result };
  }
}
