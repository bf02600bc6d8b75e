/** Cuts an `.slc` document after a line that ends with `</Level>`. */
import type { SectionCut, SectionCutter } from "../../../text/sections.ts";
import type { Source } from "../../../text/source.ts";
import type { SlcContext } from "./slc.ts";
import { tokenizeXml } from "./xml.ts";

export class SlcCutter implements SectionCutter {
  /** The elements that are open after the last cut. */
  private openNames: string[] = [];

  cutSection(source: Source, isLast: boolean): SectionCut | undefined {
    const xml = source.originalText;
    const context: SlcContext = { openNames: this.openNames };
    const openNames = [...this.openNames];
    const lineEndPattern = /[ \t]*\n/y;
    let [caseCount, cutOffset] = [0, 0];
    for (const token of tokenizeXml(xml, openNames)) {
      if (token.type === "error" && isLast)
        return { caseCount: caseCount + 1, endLineIndex: source.lineCount, context, hasError: true };
      if (token.type !== "close" || token.name !== "level") continue;
      caseCount++;
      lineEndPattern.lastIndex = token.end;
      if (isLast || !lineEndPattern.test(xml)) continue;
      [context.levelCount, cutOffset, this.openNames] = [caseCount, token.end, [...openNames]];
    }
    if (isLast) return { caseCount, endLineIndex: source.lineCount, context };
    if (context.levelCount === undefined) return undefined;
    return {
      caseCount: context.levelCount,
      endLineIndex: xml.slice(0, cutOffset).split("\n").length,
      context,
    };
  }
}
