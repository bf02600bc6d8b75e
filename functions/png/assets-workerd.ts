/** The rasterizer's binary inputs in the bundle. The fonts are inlined, and the WebAssembly is a module of its own. */
import regularFont from "@fontsource/ibm-plex-mono/files/ibm-plex-mono-latin-400-normal.woff2";
import boldFont from "@fontsource/ibm-plex-mono/files/ibm-plex-mono-latin-700-normal.woff2";

export const FONTS: Uint8Array[] = [regularFont, boldFont];

/** workerd compiles no WebAssembly at run time, but imports a module that was uploaded with the script. */
export async function loadWasm(): Promise<WebAssembly.Module> {
  return (await import("@resvg/resvg-wasm/index_bg.wasm")).default;
}
