import type { JudgeRules } from "../../judge-rules.ts";
import type { Warehouse } from "../types.ts";

export const warehouseJudge: JudgeRules<Warehouse> = {
  statement: { id: "warehouseStatement" },
  *listLimitedValues({ size, heights, exit }) {
    yield { quantity: "boardSize", value: size, range: [1, 8], lineIndex: 0 };
    for (const [cell, value] of heights.entries()) {
      if (value === 0 || cell === exit) continue;
      const lineIndex = 1 + Math.floor(cell / size);
      yield { quantity: "crateHeight", value, range: [2, 4], lineIndex, offset: cell % size };
    }
  },
};
