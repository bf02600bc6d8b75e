/** A request's root budget, and the rate limits on its expensive operations. */
import { Budget, WORK_PER_MILLISECOND } from "../../shared/core/budget.ts";
import { MEMORY_LIMITS } from "../../shared/core/limits.ts";
import type { Outcome } from "../../shared/core/outcome.ts";
import type { PuzzleFile } from "../../shared/services/puzzle-file.ts";
import { CaseScheduler } from "../../shared/services/scheduler.ts";
import { solveFile } from "../../shared/services/solve.ts";
import type { AppContext } from "./context.ts";
import { logError } from "./logging.ts";
import { RequestError } from "./request-error.ts";

/** A request that consumes at most this much work is never rate-limited. */
const FREE_WORK = 100 * WORK_PER_MILLISECOND;
/** The largest fraction of the budget that is withheld from the solver for the work that follows it. */
const MAX_RESERVED_FRACTION = 1 / 4;
/** The period of the rate limits in `wrangler.toml`. */
export const RETRY_AFTER_SECONDS = 60;

function getWorkBudgetMs({ env }: AppContext): number {
  const budgetMs = Number(env.WORK_BUDGET);
  if (budgetMs > 0) return budgetMs;
  throw new RangeError("WORK_BUDGET must be a positive number");
}

/** The solver's share of the budget, in milliseconds, when `reservedWork` must remain after it. */
export function getSolverBudgetMs(context: AppContext, reservedWork = 0): number {
  const budgetMs = getWorkBudgetMs(context);
  return budgetMs - Math.min(reservedWork / WORK_PER_MILLISECOND, budgetMs * MAX_RESERVED_FRACTION);
}

/** Creates the budget at the first call, so that all jobs of a request share it. */
export function getRootBudget(context: AppContext): Budget {
  const maxWork = getWorkBudgetMs(context) * WORK_PER_MILLISECOND;
  const budget = context.get("rootBudget") ?? new Budget({ maxWork, maxBytes: MEMORY_LIMITS.edge });
  context.set("rootBudget", budget);
  return budget;
}

/**
 * Runs `job` in a child budget of the remaining free work. Unless it returns true, for finished, queries the rate
 * limiter (at most once per request) and runs it again on the root budget. Throws a 429 if the limiter rejects it.
 */
export async function runRateLimited(context: AppContext, job: (budget: Budget) => boolean): Promise<void> {
  const rootBudget = getRootBudget(context);
  const freeWork = FREE_WORK - rootBudget.consumedWork;
  if (!context.get("isLongSearchAllowed") && rootBudget.remainingWork > freeWork) {
    if (freeWork > 0 && job(rootBudget.createChild({ maxWork: freeWork }))) return;
    if (!(await isWithinRateLimit(context, "LONG_SEARCHES"))) {
      throw new RequestError(429, { id: "rateLimited", seconds: RETRY_AFTER_SECONDS });
    }
    context.set("isLongSearchAllowed", true);
  }
  job(rootBudget);
}

/** Charges `work` before a job that cannot be interrupted. Returns false, and charges nothing, if less remains. */
export async function chargeWork(context: AppContext, work: number): Promise<boolean> {
  if (work > getRootBudget(context).remainingWork) return false;
  await runRateLimited(context, (budget) => work <= budget.remainingWork);
  getRootBudget(context).consumeWork(work);
  return true;
}

/** Solves until the request as a whole has consumed `budgetMs`. */
export async function solveWithinBudget(
  context: AppContext,
  file: PuzzleFile,
  budgetMs: number,
  knownOutcomes?: Outcome[],
): Promise<{ outcomes: Outcome[]; isFinished: boolean }> {
  const scheduler = new CaseScheduler(file.cases, { knownOutcomes });
  await runRateLimited(context, (budget) => {
    const maxWork = Math.max(0, budgetMs * WORK_PER_MILLISECOND - getRootBudget(context).consumedWork);
    solveFile(file, budget.createChild({ maxWork }), scheduler);
    return scheduler.isFinished;
  });
  return { outcomes: scheduler.outcomes, isFinished: scheduler.isFinished };
}

/** Counts one operation for the client's IP address. Fails open if the limiter is absent or throws. */
export async function isWithinRateLimit(
  context: AppContext,
  binding: "LONG_SEARCHES" | "LASTING_WRITES",
): Promise<boolean> {
  const { env, req } = context;
  try {
    return (await env[binding]?.limit({ key: req.header("CF-Connecting-IP") ?? "" }))?.success ?? true;
  } catch (error) {
    logError(context, "rate-limit-failed", error);
    return true;
  }
}
