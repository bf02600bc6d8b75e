/** The links and KV records of past releases. Never edit these fixtures: a new format adds a file. */
import { readdirSync, readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { loadRecord } from "../../../functions/storage/records.ts";
import { TestClient } from "../test-client.ts";

const FIXTURE_DIRECTORY = new URL("../../fixtures/", import.meta.url);
const FIXTURES = readdirSync(FIXTURE_DIRECTORY)
  .filter((file) => file.endsWith(".json"))
  .flatMap((file) =>
    JSON.parse(readFileSync(new URL(file, FIXTURE_DIRECTORY), "utf8")).map((fixture) => ({
      file,
      ...fixture,
    })),
  );

describe.each(FIXTURES)("$file, $kind", ({ input, output, portable, short, records }) => {
  const createClient = () => {
    const client = new TestClient();
    for (const [key, value] of Object.entries(records)) client.store.records.set(key, { value });
    return client;
  };

  test.each([portable, short])("%s resolves to the same input, output and id", async (link) => {
    expect(await createClient().getText(`${link}.in`)).toBe(input);
    expect(await (await createClient().sendRequest(`${link}.json`)).json()).toMatchObject({
      output,
      id: short.slice("/s/".length),
    });
  });

  test("its stored results can be read", async () => {
    for (const key of Object.keys(records)) {
      expect((await loadRecord(createClient(), key)).results.outcomes).toHaveLength(2);
    }
  });
});
