import { expect, test } from "vitest";
import { createRandomGroups } from "../../cli/stress/test-groups.ts";

const factory = { kind: "warehouse", pollInterrupt() {}, createQuickCase: (puzzleCase) => ({ puzzleCase }) };

async function listStyles(options, groupCount) {
  const names = new Set();
  const groups = createRandomGroups(factory, options, 0);
  for (let index = 0; index < groupCount; index++) names.add((await groups.next()).value.name);
  return [...names];
}

test("a style on which a correct program may time out is used only on request", async () => {
  expect(await listStyles({}, 6)).toEqual(["tiny", "random", "impossible", "winding", "largest"]);
  expect(await listStyles({ style: "crowded" }, 1)).toEqual(["crowded"]);
});
