import { expect, test } from "vitest";
import { Budget, WORK_PER_MILLISECOND } from "../../../shared/core/budget.ts";

test("a child's work counts against its parent, whose limit also binds it", () => {
  const parent = new Budget({ maxWork: 100 });
  const first = parent.createChild({ maxWork: 60 });
  expect([first.consumeWork(59), first.consumeWork(1), parent.isExhausted]).toEqual([true, false, false]);
  const second = parent.createChild({ maxWork: 60 });
  expect([second.remainingWork, second.consumeWork(40), parent.isExhausted]).toEqual([40, false, true]);
  expect([parent.consumedWork, second.consumedWork]).toEqual([100, 40]);
});

test("a reservation must fit every ancestor, and a refused one reserves nothing", () => {
  const parent = new Budget({ maxBytes: 100 });
  const [first, second] = [parent.createChild({ maxBytes: 70 }), parent.createChild({ maxBytes: 70 })];
  expect([first.reserveMemory(71), first.reserveMemory(70), second.reserveMemory(31)]).toEqual([
    false,
    true,
    false,
  ]);
  expect(second.availableBytes).toBe(30);
  first.releaseMemory();
  expect([parent.availableBytes, second.availableBytes]).toEqual([100, 70]);
});

test("short children share the parent's checkpoint", () => {
  const checkpoints = [];
  const parent = new Budget({ shouldContinue: (consumedWork) => checkpoints.push(consumedWork) < 2 });
  const results = Array.from({ length: 5 }, () => parent.createChild().consumeWork(WORK_PER_MILLISECOND));
  expect(results).toEqual([true, true, true, false, false]);
  expect(checkpoints).toEqual([2 * WORK_PER_MILLISECOND, 4 * WORK_PER_MILLISECOND]);
});

test("cancelling a child stops its descendants, and not its parent", () => {
  const parent = new Budget();
  const grandchild = parent.createChild({ shouldContinue: () => false }).createChild();
  expect(grandchild.consumeWork(2 * WORK_PER_MILLISECOND)).toBe(false);
  expect([grandchild.consumeWork(0), parent.consumeWork(1)]).toEqual([false, true]);
});
