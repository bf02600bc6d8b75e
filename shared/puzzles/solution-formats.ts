/** The registry of the file formats that store solutions beside their cases. It imports no search. */
import { DiagnosticError } from "../core/diagnostic.ts";
import type { Kind } from "./definitions.ts";
import type { SolutionFormat } from "./interfaces.ts";
import { sokFormat } from "./sokoban/solutions/sok-format.ts";

const SOLUTION_FORMATS: Partial<Record<Kind, SolutionFormat>> = { sokoban: sokFormat };

export function hasSolutionFormat(kind: Kind): boolean {
  return kind in SOLUTION_FORMATS;
}

/** Throws `DiagnosticError` unless `kind` has such a format. */
export function getSolutionFormat(kind: Kind): SolutionFormat {
  const format = SOLUTION_FORMATS[kind];
  if (format) return format;
  throw new DiagnosticError({ code: "bad-option", message: { id: "solutionsForOtherKind", kind } });
}
