/** The work of rendering a link's page or picture, which is charged before it is done. */
import { WORK_PER_MILLISECOND } from "../../shared/core/budget.ts";
import { getRoute } from "../../shared/core/outcome.ts";
import type { LinkQuery } from "../../shared/services/link-query.ts";
import { chargeWork } from "../http/budget.ts";
import type { AppContext } from "../http/context.ts";
import { RequestError } from "../http/request-error.ts";
import type { Answer } from "./answer.ts";

const WORK_PER_REPLAYED_MOVE = 100;
const PNG_BASE_WORK = 250 * WORK_PER_MILLISECOND;
const PNG_WORK_PER_SVG_CHARACTER = 2000;
/** A longer SVG document is not rasterized, because the rasterizer never releases memory. */
export const MAX_RASTERIZED_LENGTH = 400_000;

export function estimatePngWork(svgLength: number): number {
  return PNG_BASE_WORK + svgLength * PNG_WORK_PER_SVG_CHARACTER;
}

/** An upper bound that is known before the puzzle is solved. */
export function estimateRenderWork({ step = 0, route }: LinkQuery, isPng: boolean): number {
  // A run-length route has no useful bound.
  if (route) return Infinity;
  return step * WORK_PER_REPLAYED_MOVE + (isPng ? estimatePngWork(MAX_RASTERIZED_LENGTH) : 0);
}

/** Charges the replay of the solver's route up to the requested step. Throws `RequestError` if the budget is too small. */
export async function chargeReplay(
  context: AppContext,
  { outcomes }: Answer,
  { case: caseNumber = 1, step = 0 }: LinkQuery,
): Promise<void> {
  const moveCount = Math.min(step, getRoute(outcomes[caseNumber - 1])?.length ?? 0);
  if (moveCount === 0 || (await chargeWork(context, moveCount * WORK_PER_REPLAYED_MOVE))) return;
  throw new RequestError("too-large", { id: "replayTooLong", moveCount });
}
