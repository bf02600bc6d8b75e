import { expect } from "vitest";

/** Detects hangs; it is not a performance assertion. */
export const TIMEOUT_MS = 40_000;

export const expectPolled = (getValue) => expect.poll(getValue, { timeout: TIMEOUT_MS, interval: 25 });
