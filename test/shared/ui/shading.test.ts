import { expect, test } from "vitest";
import { getMoveLetters, listSuccessors } from "../../../shared/core/rules.ts";
import { generate } from "../../../shared/index.ts";
import { findReachableCells } from "../../../shared/puzzles/warehouse/analysis.ts";
import { warehouseRules } from "../../../shared/puzzles/warehouse/rules.ts";
import { parsePuzzle } from "../../../shared/services/parse.ts";

/** The agent's cell in every reachable position, by exhaustive search. */
function collectAgentCells(start) {
  const getKey = ({ agent, heights }) => `${agent} ${heights}`;
  const positions = new Map([[getKey(start), start]]);
  for (const position of positions.values()) {
    for (const successor of listSuccessors(warehouseRules, position, getMoveLetters(warehouseRules))) {
      positions.set(getKey(successor), successor);
    }
  }
  return new Set([...positions.values()].map(({ agent }) => agent));
}

test("a warehouse's shading is exactly the cells that its agent can reach", () => {
  const { cases } = parsePuzzle(generate("warehouse", { count: 100, size: 5, style: "impossible" }));
  expect(cases).toHaveLength(100);
  for (const warehouse of cases) {
    const { cells } = findReachableCells(warehouse);
    expect(new Set([...cells.keys()].filter((cell) => cells[cell]))).toEqual(collectAgentCells(warehouse));
  }
});
