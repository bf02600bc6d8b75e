/** The registry of what writes and moves. It imports no parser and no search, so the page can bundle it. */
import { DiagnosticError } from "../core/diagnostic.ts";
import { boxesFormat } from "./boxes/format.ts";
import { boxesRules } from "./boxes/rules.ts";
import type { PuzzleDefinition } from "./interfaces.ts";
import { mountainFormat } from "./mountain/format.ts";
import { sokobanFormat } from "./sokoban/format.ts";
import { sokobanRules } from "./sokoban/rules.ts";
import { warehouseFormat } from "./warehouse/format.ts";
import { warehouseRules } from "./warehouse/rules.ts";

const DEFINITIONS = {
  boxes: { format: boxesFormat, rules: boxesRules },
  warehouse: { format: warehouseFormat, rules: warehouseRules },
  mountain: { format: mountainFormat },
  sokoban: { format: sokobanFormat, rules: sokobanRules, hasObjectives: true },
};

export type Kind = keyof typeof DEFINITIONS;
type AnswerParameters<K extends Kind> = Parameters<(typeof DEFINITIONS)[K]["format"]["formatAnswer"]>;
export type SolutionOf<K extends Kind> = AnswerParameters<K>[0];
export type CaseOf<K extends Kind> = AnswerParameters<K>[1];

export const KINDS = Object.keys(DEFINITIONS) as readonly Kind[];

export function getDefinition(kind: Kind): PuzzleDefinition {
  return DEFINITIONS[kind];
}

/** Throws `DiagnosticError` unless `kind` is one of `KINDS`. */
export function parseKind(kind: string): Kind {
  if (Object.hasOwn(DEFINITIONS, kind)) return kind as Kind;
  throw new DiagnosticError({ code: "bad-option", message: { id: "unknownKind", kind, kinds: KINDS } });
}
