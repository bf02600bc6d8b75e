/** How each protocol gives a verdict: its exit code, and where its message goes. */
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import type { Verdict } from "../../shared/checker/verdict.ts";
import type { CheckReport } from "../../shared/services/check.ts";
import { EXIT_CODES } from "../exit-codes.ts";
import { getMessages } from "../messages.ts";
import { printError, styleForStderr } from "../terminal.ts";
import type { CheckCall } from "./call.ts";

const TESTLIB_RESULTS = {
  accepted: { exitCode: 0, prefix: "ok", outcome: "accepted" },
  wrong: { exitCode: 1, prefix: "wrong answer", outcome: "wrong-answer" },
  malformed: { exitCode: 2, prefix: "wrong output format", outcome: "presentation-error" },
  undecided: { exitCode: EXIT_CODES.internalError, prefix: "FAIL", outcome: "fail" },
} satisfies Record<Verdict, object>;
const KATTIS_EXIT_CODES = { accepted: 42, rejected: 43 };

/** Sets the exit code, and writes `message`, which has no control character but the line break. */
export function publishVerdict(call: CheckCall, report: CheckReport, message: string): void {
  if (call.protocol === "kattis") publishKattisVerdict(call.feedbackDirectory, report, message);
  else if (call.protocol === "testlib") publishTestlibVerdict(call, report.verdict, message);
  else publishPlainVerdict(report.verdict, message);
}

export function publishPlainVerdict(verdict: Verdict, message: string): void {
  process.exitCode = TESTLIB_RESULTS[verdict].exitCode;
  const color = verdict === "accepted" ? "green" : "red";
  process.stderr.write(message.replace(/.+/, (summary) => styleForStderr(color, summary)));
}

export function publishTestlibVerdict(
  { reportPath, isXmlReport }: { reportPath?: string; isXmlReport?: boolean },
  verdict: Verdict,
  message: string,
): void {
  const { exitCode, prefix, outcome } = TESTLIB_RESULTS[verdict];
  if (reportPath !== undefined) {
    try {
      writeFileSync(reportPath, isXmlReport ? formatXmlReport(outcome, message.trimEnd()) : message);
    } catch (error) {
      const { code = "" } = error as NodeJS.ErrnoException;
      publishTestlibVerdict({}, "undecided", `${getMessages().command.unwritableReport(code)}\n`);
      return;
    }
  }
  process.exitCode = exitCode;
  process.stderr.write(`${prefix} ${message}`);
}

/** The declaration is testlib's. The document is ASCII, so it is valid in that encoding. */
function formatXmlReport(outcome: string, message: string): string {
  const text = message.replace(/[<>&"]|[^\n -~]/gu, (character) => `&#${character.codePointAt(0)};`);
  return `<?xml version="1.0" encoding="windows-1251"?><result outcome = "${outcome}">${text}</result>\n`;
}

/** Kattis has no undecided verdict: an unproved answer is rejected, and one that refutes the solver is accepted. */
function publishKattisVerdict(feedbackDirectory: string, report: CheckReport, message: string): void {
  const { verdict, cases } = report;
  const isAccepted =
    verdict === "accepted" ||
    (verdict === "undecided" && cases.every((result) => result.verdict === "accepted" || result.ourFailure));
  process.exitCode = isAccepted ? KATTIS_EXIT_CODES.accepted : KATTIS_EXIT_CODES.rejected;
  try {
    writeFileSync(join(feedbackDirectory, "judgemessage.txt"), message);
  } catch (error) {
    printError(getMessages().command.systemError((error as Error).message));
  }
}
