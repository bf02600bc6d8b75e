/** Compares every `.in` under `LEGWORK_DATA` with its `.out`, and parses every Sokoban file there. */
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { afterAll, expect, test } from "vitest";
import { isInvalidCase } from "../../shared/core/diagnostic.ts";
import { parsePuzzle } from "../../shared/services/parse.ts";
import { serializeCases } from "../../shared/services/puzzle-file.ts";
import { runLegwork } from "../support/command.ts";
import { startServer } from "../support/server.ts";

const directory = process.env.LEGWORK_DATA;
if (!directory) throw new Error("Set LEGWORK_DATA to a directory of .in and .out files.");
const listFiles = (pattern) =>
  readdirSync(directory, { recursive: true }).filter((name) => pattern.test(name));
const readBytes = (name) => readFileSync(join(directory, name));
const server = await startServer();
afterAll(() => server.stop());

test.each(listFiles(/\.in$/))("%s gives its .out through the command and through HTTP", async (name) => {
  const expected = String(readBytes(name.replace(/in$/, "out")));
  expect(await runLegwork(["solve", join(directory, name)])).toEqual({
    stdout: expected,
    stderr: "",
    exitCode: 0,
  });
  const response = await fetch(`${server.origin}/api/solve`, { method: "POST", body: readBytes(name) });
  expect(await response.text()).toBe(expected);
});

test.each(listFiles(/-other-ties\.out$/))("%s is accepted, except with strict ties", async (name) => {
  const paths = [join(directory, name.replace("-other-ties.out", ".in")), join(directory, name)];
  expect((await runLegwork(["check", ...paths])).exitCode).toBe(0);
  expect((await runLegwork(["check", "--ties", "strict", ...paths])).exitCode).toBe(1);
});

test.each(listFiles(/\.(xsb|sok|slc|txt)$/))(
  "%s parses as Sokoban, with one level for each player",
  (name) => {
    const text = readBytes(name).toString("latin1");
    const file = parsePuzzle(text);
    const playerRows = text
      .split(/[\r\n|]|<L>/)
      .filter((line) => /^[-_>#$*.\s\d]*#[-_#$*.\s\d]*[@+]/.test(line));
    expect([file.kind, file.cases.length]).toEqual(["sokoban", playerRows.length]);
    // One public file deliberately contains an invalid level, with the title "Invalid".
    const invalidTitles = file.cases.filter(isInvalidCase).map(({ title }) => title);
    expect(invalidTitles).toEqual(text.match(/^Invalid(?=\r?$)/gm) ?? []);
    // An invalid level's location is in the text that was parsed.
    const omitLocation = (level) => ({ ...level, diagnostic: level.diagnostic?.message });
    expect(parsePuzzle(serializeCases(file)).cases.map(omitLocation)).toEqual(file.cases.map(omitLocation));
  },
);
