import { expect } from "vitest";
import app from "../../functions/index.ts";
import { generate, solve } from "../../shared/index.ts";
import { FaultyStore } from "../support/faulty-store.ts";
import { SAMPLES } from "../support/puzzles.ts";

export const { input: SMALL_INPUT, output: SMALL_OUTPUT } = SAMPLES.boxes;
/** Too long for a portable permalink. */
export const LARGE_INPUT = generate("boxes", { count: 60, style: "largest" });
export const LARGE_OUTPUT = solve(LARGE_INPUT).output;
export const INPUT_WITH_INVALID_LEVEL = "#####\n#@$.#\n#####\n\n######\n#@$$.#\n######\n";

/** The `body` and `headers` of a request with `fields` under the media type `encoding`. */
export function encodeFields(encoding, fields) {
  if (encoding === "application/json")
    return { body: JSON.stringify(fields), headers: { "Content-Type": encoding } };
  if (encoding === "application/x-www-form-urlencoded") return { body: new URLSearchParams(fields) };
  const body = new FormData();
  for (const [name, value] of Object.entries(fields)) body.append(name, value);
  return { body };
}

/** Calls the Worker in this process, with mock bindings that can fail as they do in production. */
export class TestClient {
  store = new FaultyStore();
  env = { STORE: this.store, WORK_BUDGET: 5000 };

  sendRequest(path, init) {
    return app.request(path, init, this.env);
  }

  async getText(path) {
    return (await this.sendRequest(path)).text();
  }

  postFields(path, encoding, fields) {
    return this.sendRequest(path, { method: "POST", ...encodeFields(encoding, fields) });
  }

  /** Returns the JSON report of a solve, which must succeed. */
  async solveInput(body, query = "") {
    const response = await this.sendRequest(`/api/solve?format=json&${query}`, { method: "POST", body });
    expect(response.status).toBe(200);
    return response.json();
  }
}
