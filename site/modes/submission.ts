/** Decides whether a pasted output is for the whole file or for one case's input. */
import { splitOutput } from "../../shared/checker/split-output.ts";
import { getDefinition } from "../../shared/puzzles/definitions.ts";
import type { PuzzleFile } from "../../shared/services/puzzle-file.ts";
import type { Submission } from "../state/session.ts";

/**
 * The index of the one case that `submission` answers, or undefined if it answers the file. Unless the user has
 * chosen, a lone answer is for the case that was open, except where it can be the start of the shown file's output.
 */
export function findAnsweredCase(
  file: PuzzleFile,
  submission: Submission,
  isFileShown: boolean,
): number | undefined {
  const { output, caseIndex = 0, isForOneCase } = submission;
  if (file.cases.length === 1 || isForOneCase === false) return undefined;
  if (isForOneCase) return caseIndex;
  if (isFileShown && (caseIndex === 0 || !output.trim())) return undefined;
  const answers = splitOutput(getDefinition(file.kind).format, output, file.cases.length);
  const [firstIndex = 0, secondIndex] = [...answers.keys()].filter(
    (index) => answers[index].answer !== undefined,
  );
  return secondIndex === undefined && [0, caseIndex].includes(firstIndex) ? caseIndex : undefined;
}

/** Replaces the heading that the case has in its file's output with the one that it has alone. */
export function renumberHeading({ kind }: PuzzleFile, output: string, caseIndex: number): string {
  const { heading } = getDefinition(kind).format;
  return heading ? output.replace(new RegExp(`(?<=^\\s*${heading} #)${caseIndex + 1}\\b`), "1") : output;
}
