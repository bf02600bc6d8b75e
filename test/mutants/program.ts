import { readFileSync } from "node:fs";
import type { Kind } from "../../shared/puzzles/definitions.ts";

/** Replaces the one occurrence of a text in a correct program. */
export type Substitution = readonly [original: string, replacement: string];

/** A correct C++ program in this directory, and named variations of it. */
export interface ProgramFamily {
  kind: Kind;
  fileName: string;
  /** One mistake each, which some legal input exposes. */
  mutants: Record<string, readonly Substitution[]>;
  /** Variations that give the correct answer to every case of the suite, so the stress test must pass them. */
  equivalents?: Record<string, readonly Substitution[]>;
}

/** Throws unless each substitution's original text occurs exactly once. */
export function createSource(fileName: string, substitutions: readonly Substitution[]): string {
  return substitutions.reduce(
    (source, [original, replacement]) => {
      const parts = source.split(original);
      if (parts.length !== 2)
        throw new Error(`${fileName} has ${parts.length - 1} occurrences of "${original}"`);
      return parts.join(replacement);
    },
    readFileSync(new URL(fileName, import.meta.url), "utf8"),
  );
}

export function insertAfter(original: string, addition: string): Substitution {
  return [original, `${original} ${addition}`];
}

/** Simulates the overflow of an array without undefined behavior: the program aborts if `condition` holds. */
export function abortAfter(original: string, condition: string): Substitution {
  return insertAfter(original, `if (${condition}) __builtin_abort();`);
}
