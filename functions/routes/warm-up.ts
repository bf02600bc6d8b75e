import { Context, type Hono } from "hono";
import { Budget, WORK_PER_MILLISECOND } from "../../shared/core/budget.ts";
import { MEMORY_LIMITS, REQUEST_LIMITS } from "../../shared/core/limits.ts";
import { KINDS } from "../../shared/puzzles/definitions.ts";
import { SOLVER_VERSION } from "../../shared/puzzles/engines.ts";
import { generateInput } from "../../shared/services/generate.ts";
import { createPortableLink, LOCAL_BASE_URL, serializePuzzle } from "../../shared/services/link.ts";
import { addLinkQuery } from "../../shared/services/link-query.ts";
import { parsePuzzle } from "../../shared/services/parse.ts";
import { formatOutput } from "../../shared/services/report.ts";
import { solveFile } from "../../shared/services/solve.ts";
import { decodeBody, getBodyType } from "../http/body.ts";
import { getRootBudget } from "../http/budget.ts";
import type { AppEnv } from "../http/context.ts";
import { negotiateLocale } from "../http/language.ts";
import { negotiateFormat } from "../http/negotiation.ts";
import { validateQuery } from "../http/validation.ts";
import { serializeRecord } from "../storage/records.ts";
import { SolveQuery } from "./schemas.ts";

/**
 * Runs the common code paths once while the isolate starts. Start-up has its own CPU limit of one second, whereas
 * compiling them during the first request would take most of the Free plan's 10 ms.
 */
export function warmUp(app: Hono<AppEnv>): void {
  app.router.match("POST", "/api/solve");
  const headers = { Accept: "*/*", "Content-Type": "text/plain" };
  const request = new Request(`${LOCAL_BASE_URL}/api/solve?store=false`, { headers });
  const context = new Context<AppEnv>(request, { env: { WORK_BUDGET: 1 } as AppEnv["Bindings"] });
  validateQuery(SolveQuery, context);
  negotiateFormat(context);
  negotiateLocale(context);
  getBodyType(request);
  getRootBudget(context);
  for (const kind of KINDS) {
    const body = new TextEncoder().encode(generateInput(kind, { count: 8, style: "random" }));
    const budget = new Budget({ maxWork: 2 * WORK_PER_MILLISECOND, maxBytes: MEMORY_LIMITS.edge });
    const file = parsePuzzle(decodeBody(body, "text/plain"), { limits: REQUEST_LIMITS, budget });
    const outcomes = solveFile(file, budget);
    formatOutput(file, outcomes);
    serializeRecord({ results: { outcomes, solverVersion: SOLVER_VERSION, budgetMs: 1, isFinished: true } });
    // A short text and a long one have different encoders.
    for (const cases of [file.cases.slice(0, 1), file.cases]) {
      addLinkQuery(createPortableLink(LOCAL_BASE_URL, serializePuzzle({ kind, cases })) ?? "", {});
    }
  }
}
