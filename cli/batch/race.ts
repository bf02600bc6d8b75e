/** One hard case on several threads: each runs a partition of the strategies, and the first to decide it wins. */
import type { Tinypool } from "tinypool";
import { createSharedInteger } from "../workers/thread-pool.ts";
import type { Block, RaceEntry, Task, TaskResult } from "./tasks.ts";

/** The number of strategies that a solver has to divide. */
const MAX_PARTITION_COUNT = 8;
const NO_WINNER = 0;

/**
 * The number of threads that one case may use; below 2 there is no race. `remainingCount` includes the cases that are
 * running and only falls, so the threads of all cases together never exceed `jobCount`.
 */
export function countPartitions(jobCount: number, remainingCount: number | undefined): number {
  return remainingCount ? Math.min(MAX_PARTITION_COUNT, Math.floor(jobCount / remainingCount)) : 1;
}

/** Resolves when all `count` threads have ended, with the result of the winner if there is one. */
export async function runRace(
  pool: Pick<Tinypool, "run">,
  blocks: readonly Block[],
  count: number,
  endMs: number,
): Promise<TaskResult> {
  const winner = createSharedInteger();
  const results: TaskResult[] = await Promise.all(
    Array.from({ length: count }, (_, index) => {
      const task: Task = {
        blocks,
        timeSliceMs: Infinity,
        race: { partition: { index, count }, winner, endMs },
      };
      return pool.run(task, { name: "runTask" });
    }),
  );
  return results[Atomics.load(winner, 0) - 1] ?? results.find(({ abandoned }) => !abandoned) ?? results[0];
}

/** Has no effect if another thread has won. */
export function claimWin({ winner, partition }: RaceEntry): void {
  Atomics.compareExchange(winner, 0, NO_WINNER, partition.index + 1);
}

export function hasLost({ winner, partition }: RaceEntry): boolean {
  const winnerNumber = Atomics.load(winner, 0);
  return winnerNumber !== NO_WINNER && winnerNumber !== partition.index + 1;
}
