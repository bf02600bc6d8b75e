/** Cuts a stream of levels into sections, with the cutter for its format. */
import type { SectionCutter } from "../../../text/sections.ts";
import { CollectionCutter } from "./collection-cutter.ts";
import { isSlc } from "./slc.ts";
import { SlcCutter } from "./slc-cutter.ts";

export function createLevelCutter(): SectionCutter {
  let cutter: SectionCutter | undefined;
  return {
    cutSection(source, isLast) {
      const candidate = cutter ?? (isSlc(source) ? new SlcCutter() : new CollectionCutter());
      const cut = candidate.cutSection(source, isLast);
      // Until the first cut, the text may be too short to show its format.
      if (cut) cutter = candidate;
      return cut;
    },
  };
}
