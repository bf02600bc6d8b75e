/** The first load omits this module, which needs the parser's messages. */
import { INPUT_MESSAGES } from "#messages/input.ts";
import { VIEW_MESSAGES } from "#messages/view.ts";
import type { InvalidCase } from "../../shared/core/diagnostic.ts";
import { summarizeInvalidCase } from "../../shared/ui/invalid-summary.ts";
import type { ResultSummary } from "../../shared/ui/summary.ts";

export function summarizeError(invalidCase: InvalidCase): ResultSummary {
  return summarizeInvalidCase(invalidCase, { view: VIEW_MESSAGES, input: INPUT_MESSAGES });
}
