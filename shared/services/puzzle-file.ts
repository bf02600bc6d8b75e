import { DiagnosticError } from "../core/diagnostic.ts";
import { OBJECTIVES, type Objective } from "../core/outcome.ts";
import type { InputMessage } from "../messages/catalog.ts";
import { getDefinition, type Kind } from "../puzzles/definitions.ts";

/** Cases of one kind, at least one of them valid. It is plain data, so it can be sent to another thread. */
export interface PuzzleFile {
  readonly kind: Kind;
  readonly cases: readonly unknown[];
  /** Absent for the default. It is no part of the canonical text or the id. */
  readonly objective?: Objective;
}

/** What all the cases of a file share. */
export type PuzzleType = Omit<PuzzleFile, "cases">;

/** Returns `file` with the user's `objective` option. Throws `DiagnosticError` if its kind has no such objective. */
export function applyObjective({ kind, cases }: PuzzleFile, objective: string = OBJECTIVES[0]): PuzzleFile {
  if (objective === OBJECTIVES[0]) return { kind, cases };
  const knownObjective = OBJECTIVES.find((candidate) => candidate === objective);
  if (knownObjective && getDefinition(kind).hasObjectives) return { kind, cases, objective: knownObjective };
  const message: InputMessage = knownObjective
    ? { id: "objectiveForOtherKind", kind }
    : { id: "invalidOptionValue", option: "objective", value: objective };
  throw new DiagnosticError({ code: "bad-option", message });
}

/** The canonical text, which is the same for every way of writing the same cases. */
export function serializeCases({ kind, cases }: PuzzleFile): string {
  return getDefinition(kind).format.serializeCases(cases);
}
