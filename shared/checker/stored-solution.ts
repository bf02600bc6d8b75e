/** A route as a file stores it, not yet verified. */
export interface StoredSolution {
  /** Its text, line by line, with the number of each line in the file. */
  parts: readonly { text: string; line: number }[];
  /** Whether the file calls it a solution. Otherwise it is one only if it solves the case. */
  isLabeled: boolean;
}

export function joinParts({ parts }: Pick<StoredSolution, "parts">): string {
  return parts.map(({ text }) => text).join("");
}
