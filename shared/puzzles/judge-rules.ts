import type { IntegerRange } from "../core/limits.ts";
import type { StatementId, ValidationMessage } from "../messages/catalog.ts";

/** A value of a case that the judges restrict more tightly than the parser does. */
interface LimitedValue {
  quantity: Extract<ValidationMessage, { id: "outsideJudgeLimits" }>["quantity"];
  value: number;
  range: IntegerRange;
  /** Its position in the case's canonical text, counted from 0: a line, and a token or an offset in that line. */
  lineIndex: number;
  tokenIndex?: number;
  offset?: number;
}

/** What the judges require of a contest problem. Its one exact input format is the canonical text. */
export interface JudgeRules<Case = unknown> {
  readonly statement: StatementId;
  /** In the order of the text. */
  listLimitedValues(puzzleCase: Case): Iterable<LimitedValue>;
}
