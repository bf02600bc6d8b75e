import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";

const PACKAGE_DIRECTORY_PATTERN = /^.*node_modules\/(@[^/]+\/)?[^/]+/;
/** These declare the MIT license, but publish no text. Hono is under that license, and has the same author. */
const HONO_MIDDLEWARE = ["@hono/zod-openapi", "@hono/zod-validator"];
/** This declares the MPL, but publishes no text. Section 3 of the MPL requires the addresses of the text and the source. */
const RESVG = {
  name: "@resvg/resvg-wasm",
  notice:
    "This package is subject to the terms of the Mozilla Public License, v. 2.0: https://mozilla.org/MPL/2.0/\n" +
    "It is distributed unmodified, and its source code is available at https://github.com/yisibl/resvg-js",
};

/** The name, version and license text of each package that contains one of `inputPaths`. Throws if a text is missing. */
export function formatLicenses(inputPaths: readonly string[]): string {
  const directories = new Set(inputPaths.flatMap((path) => PACKAGE_DIRECTORY_PATTERN.exec(path)?.[0] ?? []));
  const sections = [...directories].sort().map((directory) => {
    const { name, version, license } = JSON.parse(readFileSync(join(directory, "package.json"), "utf8"));
    let text = readLicenseText(directory);
    if (!text && license === "MIT" && HONO_MIDDLEWARE.includes(name)) {
      text = `This package declares the MIT license and has no text. That of hono follows.\n\n${readLicenseText("node_modules/hono")}`;
    }
    if (!text && license === "MPL-2.0" && name === RESVG.name) text = RESVG.notice;
    if (!text) throw new Error(`The bundled package ${name} has no license text in ${directory}.`);
    return `===== ${name} ${version} =====\n\n${text}\n`;
  });
  return sections.join("\n");
}

function readLicenseText(directory: string): string {
  const names = readdirSync(directory).filter((name) => /^(licen[cs]e|copying)\b/i.test(name));
  return names.map((name) => readFileSync(join(directory, name), "utf8").trim()).join("\n\n");
}
