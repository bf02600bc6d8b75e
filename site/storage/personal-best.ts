import { OBJECTIVES } from "../../shared/core/outcome.ts";
import { compareCosts } from "../../shared/core/rules.ts";
import { getDefinition } from "../../shared/puzzles/definitions.ts";
import { getRankedRules } from "../../shared/ui/proof.ts";
import type { PuzzleSession } from "../state/session.ts";
import type { BrowserStorage } from "./browser-storage.ts";
import { getObjectiveKey } from "./keys.ts";

/** Stores `route`, a solution, as the personal best of each objective in which it is better than the stored one. */
export function updatePersonalBests(
  storage: BrowserStorage,
  session: PuzzleSession,
  caseKey: string,
  route: string,
): void {
  const { kind } = session.file;
  for (const objective of getDefinition(kind).hasObjectives ? OBJECTIVES : [undefined]) {
    const { getCost } = getRankedRules({ kind, objective });
    const key = getObjectiveKey(caseKey, objective);
    const bestRoute = storage.read("best", key);
    if (!bestRoute || compareCosts(getCost(route), getCost(bestRoute)) < 0)
      storage.write("best", key, route, session.shouldStore);
  }
}
