import { expect, test } from "vitest";
import { runFuzzer } from "../../support/fuzz.ts";

const ROUND_COUNT = Number(process.env.FUZZ_ROUNDS ?? 10_000);

test("mutated input gives an answer or a located error", { timeout: 0 }, () => {
  const { accepted, rejected } = runFuzzer(Number(process.env.FUZZ_SEED ?? 1), ROUND_COUNT);
  expect(Math.min(accepted, rejected)).toBeGreaterThan(ROUND_COUNT / 20);
});
