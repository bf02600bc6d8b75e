import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { formatLicenses } from "../../scripts/licenses.ts";
import { createTemporaryDirectory } from "../support/command.ts";

/** Installs a mock package under `parentDirectory`, and returns its directory. */
function createPackage(parentDirectory, name, version, files, license = "MIT") {
  const directory = join(parentDirectory, "node_modules", name);
  mkdirSync(directory, { recursive: true });
  const allFiles = { "package.json": JSON.stringify({ name, version, license }), ...files };
  for (const [fileName, text] of Object.entries(allFiles)) writeFileSync(join(directory, fileName), text);
  return directory;
}

test("lists each package that contains an input once, including scoped and nested packages", () => {
  const root = createTemporaryDirectory();
  const plain = createPackage(root, "plain", "1.0.0", { LICENSE: "First text\n" });
  const scoped = createPackage(root, "@scope/name", "2.0.0", { "licence.md": "Second text" });
  const nested = createPackage(scoped, "plain", "0.9.0", { COPYING: "Third text" });
  createPackage(root, "unused", "1.0.0", { LICENSE: "Fourth text" });
  const inputPaths = [
    `${plain}/a.js`,
    `${plain}/lib/b.js`,
    `${scoped}/c.js`,
    `${nested}/d.js`,
    "cli/main.ts",
  ];
  expect(formatLicenses(inputPaths)).toBe(
    "===== @scope/name 2.0.0 =====\n\nSecond text\n\n" +
      "===== plain 0.9.0 =====\n\nThird text\n\n" +
      "===== plain 1.0.0 =====\n\nFirst text\n",
  );
});

test.each([
  ["missing", {}],
  ["empty", { LICENSE: "\n" }],
])("throws if a package's license file is %s", (_, files) => {
  const directory = createPackage(createTemporaryDirectory(), "unlicensed", "1.0.0", files);
  expect(() => formatLicenses([`${directory}/index.js`])).toThrow("unlicensed has no license text");
});

test("Hono's middleware gets Hono's text, only while it declares the MIT license", () => {
  const formatMiddlewareLicense = (license) => {
    const directory = createPackage(createTemporaryDirectory(), "@hono/zod-openapi", "1.0.0", {}, license);
    return formatLicenses([`${directory}/index.js`]);
  };
  expect(formatMiddlewareLicense("MIT")).toMatch(/That of hono follows[\s\S]*Permission is hereby granted/);
  expect(() => formatMiddlewareLicense("GPL-3.0")).toThrow("has no license text");
});
