import { initWasm, Resvg } from "@resvg/resvg-wasm";
import { FONTS, loadWasm } from "#png-assets";

const FONT_FAMILY = "IBM Plex Mono";

await initWasm(loadWasm());

/** The PNG of a self-contained SVG document, at the document's own size. All text is set in the bundled font. */
export function rasterizeSvg(svg: string): Uint8Array<ArrayBuffer> {
  const font = { defaultFontFamily: FONT_FAMILY, sansSerifFamily: FONT_FAMILY, monospaceFamily: FONT_FAMILY };
  const document = new Resvg(svg, { font: { ...font, fontBuffers: FONTS } });
  try {
    const image = document.render();
    const png = image.asPng() as Uint8Array<ArrayBuffer>;
    image.free();
    return png;
  } finally {
    document.free();
  }
}
