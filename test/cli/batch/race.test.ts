import { setTimeout } from "node:timers/promises";
import { describe, expect, test } from "vitest";
import { countPartitions, runRace } from "../../../cli/batch/race.ts";
import { TaskRunner } from "../../../cli/batch/task-runner.ts";
import { createSharedInteger } from "../../../cli/workers/thread-pool.ts";
import { serializeLevel } from "../../../shared/puzzles/sokoban/format.ts";
import { logThreads, startStreaming, THREAD_LOG } from "../../support/batches.ts";
import { runLegwork } from "../../support/command.ts";
import { generateHardLevel, generateOpenLevel, OPEN_FAMILIES } from "../../support/open-levels.ts";

const EASY_LEVEL = generateOpenLevel(OPEN_FAMILIES.block, 16, 12, 1);
const HARD_LEVEL = generateHardLevel();

test.each([
  [1, 1, 1],
  [2, 1, 2],
  [8, 3, 2],
  [3, 2, 1],
  [64, 1, 8],
  [8, undefined, 1],
])("%i jobs and %s remaining cases give %i partitions", (jobCount, remainingCount, expected) => {
  expect(countPartitions(jobCount, remainingCount)).toBe(expected);
});

describe("a race", () => {
  /** Runs the partitions on this thread, the last one first. */
  async function raceLevel(level, endMs) {
    const settings = {
      type: { kind: "sokoban" },
      outputFormat: "text",
      timeLimitMs: 60_000,
      stopFlag: createSharedInteger(),
      raceFlag: createSharedInteger(),
      reservedMegabytes: createSharedInteger(),
    };
    const results = [];
    const run = async (task) => {
      const { index } = task.race.partition;
      if (index === 0) await setTimeout(0);
      results[index] = new TaskRunner(settings).runTask(task);
      return results[index];
    };
    const result = await runRace({ run }, [[{ caseIndex: 0, puzzleCase: level }]], 2, endMs);
    expect(settings.reservedMegabytes[0]).toBe(0);
    return { result, results };
  }

  test("gives the result of the first partition with a route, and stops the other", async () => {
    const { result, results } = await raceLevel(EASY_LEVEL, Infinity);
    expect(result).toBe(results[1]);
    expect([result.records[0].statusCounts.solved, results[0].abandoned.reason]).toEqual([1, "stop"]);
  });

  test("ends with the time limit of the attempt before it", async () => {
    const { result } = await raceLevel(HARD_LEVEL, Date.now());
    expect([result.abandoned, result.records[0].statusCounts.undecided]).toEqual([undefined, 1]);
  });
});

describe("the command with more jobs than levels", () => {
  test("starts no thread for a level whose route is found soon, and gives the same output", async () => {
    logThreads();
    const input = serializeLevel(generateOpenLevel(OPEN_FAMILIES.rings, 40, 100, 1));
    const alone = await runLegwork(["solve", "--jobs", "1"], input);
    expect(alone.exitCode).toBe(0);
    const { stdout, stderr } = await runLegwork(["solve", "--jobs", "2"], input);
    expect([stdout, THREAD_LOG.test(stderr)]).toEqual([alone.stdout, false]);
  });

  test("starts a thread for each partition of a hard level, and stops them at Ctrl-C", async () => {
    logThreads();
    const { child, result, waitForThreads } = startStreaming(["solve", "--jobs", "2", "--time-limit", "600"]);
    child.stdin.end(serializeLevel(HARD_LEVEL));
    await waitForThreads(2);
    child.kill("SIGINT");
    const { stdout, stderr, exitCode } = await result;
    expect([stdout, stderr.includes("--cases 1"), exitCode]).toEqual(["", true, 130]);
  });
});
