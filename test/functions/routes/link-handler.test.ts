import { beforeEach, expect, test } from "vitest";
import { createLongRouteMaze } from "../../bench/limit-inputs.ts";
import { SAMPLES } from "../../support/puzzles.ts";
import { LARGE_INPUT, SMALL_INPUT, TestClient } from "../test-client.ts";

let client;

beforeEach(() => {
  client = new TestClient();
});

const getBytes = async (url) => Buffer.from(await (await client.sendRequest(url)).arrayBuffer());
const getHeader = async (url, name) => (await client.sendRequest(url)).headers.get(name);

test.each(Object.keys(SAMPLES))(
  "og:image of %s is a PNG of the declared size that shows the step",
  async (kind) => {
    const { permalink } = await client.solveInput(SAMPLES[kind].input);
    const page = await client.getText(`${permalink}?format=html`);
    const [url, width, height] = ["", ":width", ":height"].map(
      (suffix) => page.match(`"og:image${suffix}" content="([^"]*)"`)[1],
    );
    const png = await getBytes(url);
    expect([png.toString("latin1", 1, 4), png.readUInt32BE(16), png.readUInt32BE(20)]).toEqual([
      "PNG",
      Number(width),
      Number(height),
    ]);
    expect(png.equals(await getBytes(`${permalink}.png?step=1`))).toBe(false);
  },
);

test.each(["svg", "png"])(
  "a .%s is cached for long only if it is final and may be stored",
  async (extension) => {
    const { permalink } = await client.solveInput(SMALL_INPUT);
    expect(await getHeader(`${permalink}.${extension}`, "Cache-Control")).toBe("public, max-age=86400");
    expect(await getHeader(`${permalink}.${extension}?store=false`, "Cache-Control")).toBe("no-store");
    client.env.WORK_BUDGET = 0.01;
    const undecidedLink = (await client.solveInput(LARGE_INPUT)).permalink;
    expect(await getHeader(`${undecidedLink}.${extension}`, "Cache-Control")).toBe("public, max-age=60");
  },
);

test("a PNG that exceeds the budget redirects to a static picture", async () => {
  client.env.WORK_BUDGET = 3;
  const { permalink } = await client.solveInput(SMALL_INPUT);
  expect(await getHeader(`${permalink}.png`, "Location")).toBe("/preview-boxes.png");
});

test("a replay that exceeds the budget is refused", async () => {
  const { permalink } = await client.solveInput(createLongRouteMaze(0.05));
  client.env.WORK_BUDGET = 20;
  const getStatus = async (step) => (await client.sendRequest(`${permalink}.svg?step=${step}`)).status;
  expect([await getStatus(1000), await getStatus(999_999)]).toEqual([200, 413]);
});

test("Vary names User-Agent where it selects the format", async () => {
  const { permalink } = await client.solveInput(SMALL_INPUT);
  expect(await getHeader(permalink, "Vary")).toBe("Accept, User-Agent");
  expect(await getHeader(`${permalink}.out`, "Vary")).toBe("Accept");
});
