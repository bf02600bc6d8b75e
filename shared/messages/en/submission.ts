import { formatInteger } from "../formatting.ts";

/** Check mode. */
export const SUBMISSION_MESSAGES = {
  prompt: {
    headline: "Check your output",
    detail: "Paste what your program prints for this input, and each case gets a verdict.",
  },
  output: "Your output",
  openOutput: "Open an output file",
  forOneCase: (caseNumber: number) => `For case ${formatInteger(caseNumber)} only`,
  strictTies: "Demand AcWing's tie order",
  checking: "Checking",
  openAnsweredCase: (caseNumber: number) => `The output is for case ${formatInteger(caseNumber)}: open it`,
  acceptedCount: (acceptedCount: number, caseCount: number) =>
    `${formatInteger(acceptedCount)} of ${formatInteger(caseCount)} cases accepted.`,
  nextFailure: (caseNumber: number) => `Next failure: case ${formatInteger(caseNumber)}`,
  submittedRoute: "Your route",
  solverAnswer: "Legwork's answer",
  shareRoute: "Replay and share your route",
};
