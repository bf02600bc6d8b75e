/** The rasterizer's binary inputs where the source runs unbundled: in the build and in tests. */
import { readFileSync } from "node:fs";
import { createRequire } from "node:module";

export const FONTS: Uint8Array[] = [400, 700].map((weight) =>
  readPackageFile(`@fontsource/ibm-plex-mono/files/ibm-plex-mono-latin-${weight}-normal.woff2`),
);

export function loadWasm(): Promise<WebAssembly.Module> {
  return WebAssembly.compile(readPackageFile("@resvg/resvg-wasm/index_bg.wasm"));
}

function readPackageFile(specifier: string): Uint8Array<ArrayBuffer> {
  return readFileSync(createRequire(import.meta.url).resolve(specifier));
}
