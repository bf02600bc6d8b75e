import { formatInteger } from "../formatting.ts";
import { formatCount } from "./phrases.ts";

/** What the home page's script shows. */
export const FORM_MESSAGES = {
  copyCommand: "Copy curl",
  textHidden: (fileName: string | undefined) =>
    `${fileName ?? "The puzzle"} is loaded, but too long to show here. Type to replace it.`,
  invalidCaseNote: "An invalid level keeps its number, and the other levels can still be solved.",
  preview: (caseCount: number, invalidCount: number, size: string, _kind: string) =>
    invalidCount > 0
      ? `${formatCount(caseCount, "case")}, ${formatInteger(invalidCount)} invalid; the first valid one is ${size}`
      : `${formatCount(caseCount, "case")}; the first is ${size}`,
  solving: (caseCount: number, _kind: string) => `Solving ${formatCount(caseCount, "case")} on the server`,
  generating: (caseCount: number, _kind: string) => `Generating ${formatCount(caseCount, "case")}`,
  elapsedSeconds: (seconds: number) => `(${seconds} s)`,
  cancelled: "Cancelled.",
};
