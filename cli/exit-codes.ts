export const EXIT_CODES = {
  success: 0,
  /** An undecided case, or a failure that a stress test found. */
  failure: 1,
  badInput: 2,
  internalError: 3,
  /** What a shell reports for SIGINT. */
  interrupted: 130,
} as const;
