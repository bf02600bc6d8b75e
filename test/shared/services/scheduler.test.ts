import { expect, test } from "vitest";
import { Budget } from "../../../shared/core/budget.ts";
import { solve } from "../../../shared/index.ts";
import { CaseScheduler } from "../../../shared/services/scheduler.ts";

/** A solver whose case is the work that it requires. */
const countingSolver = {
  solve(requiredWork, budget) {
    for (let work = 0; work < requiredWork; work += 1000) {
      if (!budget.consumeWork(1000)) return { status: "undecided" };
    }
    return { status: "solved" };
  },
};

function runTasks(cases, limits, scheduler = new CaseScheduler(cases), solver = countingSolver) {
  const budget = new Budget(limits);
  const tasks = [];
  for (const task of scheduler.iterateTasks(budget)) {
    tasks.push([task.caseIndex, task.maxWork]);
    scheduler.submitOutcome(task, solver.solve(cases[task.caseIndex], task.budget, task.isDraft));
  }
  const solved = scheduler.outcomes.map(({ status }) => status === "solved");
  return { scheduler, tasks, solved, consumedWork: budget.consumedWork };
}

test("one case gets the whole budget", () => {
  expect(runTasks([990_000], { maxWork: 1e6 }).solved).toEqual([true]);
});

test("hard cases do not starve the easy ones after them", () => {
  const { solved } = runTasks([1e12, 1e12, 50_000, 1e12, 150_000], { maxWork: 1e6 });
  expect(solved).toEqual([false, false, true, false, true]);
});

test("a hard case gets the work that the easy ones leave", () => {
  expect(runTasks([800_000, ...Array(20).fill(1000)], { maxWork: 1e6 }).solved).not.toContain(false);
});

test("ten thousand hard cases share one budget, and some are decided", () => {
  const { consumedWork, solved, scheduler } = runTasks(Array(10_000).fill(200_000), { maxWork: 1e8 });
  expect(consumedWork).toBeLessThanOrEqual(1e8 + 1000);
  expect(solved.filter(Boolean).length).toBeGreaterThan(250);
  expect(scheduler.isFinished).toBe(false);
});

test("resuming keeps the decided outcomes", () => {
  const cases = [10_000, 500_000];
  const { scheduler } = runTasks(cases, { maxWork: 1e5 });
  expect(runTasks(cases, { maxWork: 1e6 }, scheduler).consumedWork).toBe(500_000);
  expect(scheduler.isFinished).toBe(true);
});

test("unlimited work gives one task for each case, in input order", () => {
  expect(runTasks([5e6, 1000, 5e6], {}).tasks).toEqual([0, 1, 2].map((index) => [index, Infinity]));
});

test("initialTaskWork makes the attempts grow geometrically", () => {
  const scheduler = new CaseScheduler([0, 0], { initialTaskWork: 10_000 });
  expect(runTasks([100_000, 20_000], { maxWork: 1e9 }, scheduler).tasks).toEqual([
    [0, 10_000],
    [1, 10_000],
    [0, 40_000],
    [1, 40_000],
    [0, 160_000],
  ]);
});

test("a route that exceeds the memory limit is undecided", () => {
  const routeSolver = { solve: (route) => ({ status: "solved", route }) };
  const { solved } = runTasks(["e".repeat(30), "eeee", "e"], { maxBytes: 100 }, undefined, routeSolver);
  expect(solved).toEqual([true, false, true]);
});

test("cancellation stops a long search and the cases after it", () => {
  const { consumedWork, tasks } = runTasks([1e12, 1e12], { shouldContinue: (work) => work < 1e7 });
  expect([consumedWork, tasks.length]).toEqual([1e7, 1]);
});

test("cancellation spans cases that are each shorter than a checkpoint", () => {
  const { cases } = solve("1 4\nSB.T\n".repeat(50_000), { carryOn: () => false });
  expect(cases.filter(({ status }) => status === "solved").length).toBeLessThan(4000);
  expect(cases.at(-1)).toEqual({ status: "undecided" });
});

test("a cancelled retry keeps the earlier route", () => {
  const anytimeSolver = {
    solve(_, budget) {
      while (budget.consumeWork(1e6));
      return { status: "solved", route: "e".repeat(100 - budget.consumedWork / 1e6) };
    },
  };
  const { scheduler } = runTasks([0], { maxWork: 1e7 }, undefined, anytimeSolver);
  runTasks([0], { maxWork: 5e7, shouldContinue: () => false }, scheduler, anytimeSolver);
  expect(scheduler.outcomes[0].route).toHaveLength(90);
});

test("an undecided case keeps the highest bounds of its attempts", () => {
  const results = [
    { pushes: 5, moves: 9 },
    { pushes: 7, moves: 8 },
  ];
  const boundingSolver = {
    solve(_, budget) {
      budget.consumeWork(budget.remainingWork);
      return { status: "undecided", lowerBounds: results.shift() };
    },
  };
  const { scheduler } = runTasks([0], { maxWork: 1e3 }, undefined, boundingSolver);
  runTasks([0], { maxWork: 1e4 }, scheduler, boundingSolver);
  expect(scheduler.outcomes).toEqual([{ status: "undecided", lowerBounds: { pushes: 7, moves: 9 } }]);
});

test("a Sokoban level that gets no task has bounds", () => {
  const { cases } = solve("######\n#@$ .#\n######\n\n".repeat(3), { work: 0 });
  expect(cases).toEqual(Array(3).fill({ status: "undecided", lowerBounds: { pushes: 1, moves: 1 } }));
});

/** A route takes the case's work, and its proof ten times as much. */
const provingSolver = {
  solve(requiredWork, budget, isDraft) {
    if (countingSolver.solve(requiredWork, budget).status === "undecided") return { status: "undecided" };
    const isProved = !isDraft && countingSolver.solve(10 * requiredWork, budget).status === "solved";
    return { status: "solved", pushes: 1, moves: 2, lowerBounds: { pushes: 1, moves: isProved ? 2 : 1 } };
  },
};
const countProofs = ({ outcomes }) => outcomes.filter(({ lowerBounds }) => lowerBounds?.moves === 2).length;

test("every case gets a route before any gets a proof, and the remaining work goes to proofs", () => {
  const cases = Array(1000).fill(10_000);
  expect(runTasks(cases, { maxWork: 1.4e7 }, undefined, provingSolver).solved).not.toContain(false);
  const { scheduler } = runTasks(cases, { maxWork: 2e8 }, undefined, provingSolver);
  expect([countProofs(scheduler), scheduler.isFinished]).toEqual([1000, true]);
});

test("a case that stays undecided leaves work for the proofs of the others", () => {
  const { scheduler } = runTasks(
    [1e12, ...Array(20).fill(10_000)],
    { maxWork: 5e7 },
    undefined,
    provingSolver,
  );
  expect(countProofs(scheduler)).toBe(20);
});
