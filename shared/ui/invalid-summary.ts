/** Apart from `summary.ts` because it needs the parser's messages, which the answer page's first load omits. */
import type { InvalidCase } from "../core/diagnostic.ts";
import type { Catalog } from "../messages/catalog.ts";
import type { ViewMessages } from "../messages/en/view.ts";
import { formatDiagnostic } from "../services/input-error.ts";
import type { ResultSummary } from "./summary.ts";

/** The detail is the located error. */
export function summarizeInvalidCase(
  { diagnostic }: InvalidCase,
  messages: { view: ViewMessages; input: Catalog["input"] },
): ResultSummary {
  return {
    tone: "bad",
    ...messages.view.invalid,
    detail: formatDiagnostic(diagnostic, messages.input).message,
  };
}
