import { execFile } from "node:child_process";
import { promisify } from "node:util";
import { expect, test } from "vitest";
import { useSite } from "./harness.ts";

const site = useSite();

test.each([true, false])(
  "each command of the API page runs as shown (JavaScript: %s)",
  async (javaScriptEnabled) => {
    const page = await site.createPage({ javaScriptEnabled });
    await page.goto("/reference");
    const outputs = [];
    for (const command of await page.locator("pre").allInnerTexts()) {
      expect(command).toContain(`${site.origin}/api/`);
      const env = { PATH: process.env.PATH };
      const { stdout, stderr } = await promisify(execFile)("sh", ["-euc", command], { env });
      expect(stderr).toBe("");
      outputs.push(stdout);
    }
    const [judgeOutput, json, verdicts, randomAnswers] = outputs;
    expect(outputs).toHaveLength(4);
    expect(judgeOutput).toBe("Maze #1\nwwSesW\n\n");
    expect(JSON.parse(json).cases).toMatchObject([{ status: "solved", route: "rRR" }]);
    expect(verdicts).toMatch(/accepted/i);
    expect(randomAnswers).toMatch(/^((\d+|Impossible\.)\n){3}$/);
  },
);
