import fc from "fast-check";
import { expect, test } from "vitest";
import {
  CHUNK_LENGTH,
  createTextStream,
  iterateJson,
  iterateSlices,
} from "../../../functions/http/chunks.ts";
import { solve } from "../../../shared/index.ts";
import { createLongRouteMaze } from "../../bench/limit-inputs.ts";
import { REFUSED_SHAPES, SHAPES } from "../../bench/limit-shapes.ts";
import { TestClient } from "../test-client.ts";

const sendShape = ({ path, ...init }) => new TestClient().sendRequest(path, { method: "POST", ...init });
const readStream = (parts) => new Response(createTextStream(parts)).text();

test.each(Object.entries(REFUSED_SHAPES))(
  "%s: a refusal in one sentence",
  async (_, [status, createRequest]) => {
    const response = await sendShape(createRequest(1));
    expect([response.status, await response.text()]).toEqual([
      status,
      expect.stringMatching(/^.{20,200}\n$/),
    ]);
  },
);

test("an error page does not echo 2 MB of quotes", async () => {
  const response = await sendShape(SHAPES["error page of quotes"](1));
  expect(response.status).toBe(400);
  expect((await response.text()).length).toBeLessThan(200_000);
});

test("a route that is too long for KV is streamed whole, and its short link is written once", async () => {
  const client = new TestClient();
  const input = createLongRouteMaze(0.4);
  const { output } = solve(input);
  const report = await client.solveInput(input, "link=short");
  expect(output.length).toBeGreaterThan(4.5e6);
  expect([report.output === output, (await client.getText(report.permalink)) === output]).toEqual([
    true,
    true,
  ]);
  expect(client.store.writeCount).toBe(1);
  expect([...client.store.records.values()][0].value.length).toBeLessThan(input.length + 200);
});

test("chunked JSON equals JSON.stringify", async () => {
  const property = fc.asyncProperty(
    fc.jsonValue(),
    fc.string({ unit: "binary", minLength: 1 }),
    async (value, unit) => {
      const text = unit.repeat(Math.ceil((2 * CHUNK_LENGTH) / unit.length));
      const data = { omitted: undefined, value, nested: [value, { text }, []] };
      expect((await readStream(iterateJson(data))) === JSON.stringify(data)).toBe(true);
    },
  );
  await fc.assert(property, { seed: 1, numRuns: 30 });
});

test("a streamed text keeps a surrogate pair that spans two chunks", async () => {
  const text = `a${"😀".repeat(CHUNK_LENGTH)}`;
  expect((await readStream(iterateSlices(text))) === text).toBe(true);
});
