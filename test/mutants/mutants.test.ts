import { expect, test } from "vitest";
import { listPrograms } from "./index.ts";
import { createSource } from "./program.ts";

test("every substitution applies, and gives a distinct program with a distinct name", () => {
  const programs = listPrograms();
  expect(new Set(programs.map(({ source }) => source)).size).toBe(programs.length);
  expect(new Set(programs.map(({ name }) => name)).size).toBe(programs.length);
});

test("a substitution must match exactly once", () => {
  expect(() => createSource("boxes.cpp", [["no such text", ""]])).toThrow("0 occurrences");
  expect(() => createSource("boxes.cpp", [["return", ""]])).toThrow(/has \d+ occurrences/);
});
