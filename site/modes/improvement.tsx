/** The optimization of the replayed route. Each better route is saved as it arrives, so stopping loses none. */
import { useLayoutEffect } from "hono/jsx/dom";
import { IMPROVEMENT_MESSAGES } from "#messages/improvement.ts";
import { getRoute, type Outcome } from "../../shared/core/outcome.ts";
import { compareCosts } from "../../shared/core/rules.ts";
import { getProof, getRankedRules } from "../../shared/ui/proof.ts";
import { ImproveButton } from "../components/improve-button.tsx";
import { useJob } from "../components/job-status.tsx";
import type { ModeProps } from "../components/props.ts";
import { mergeOutcomes } from "../state/outcomes.ts";

/** `initialRoute` is the route before the optimization. */
export function Improvement({ initialRoute, ...props }: ModeProps & { initialRoute: string }) {
  const { router, jobRunner, session, navigation, timeline } = props;
  const { file } = session;
  const { caseIndex } = navigation;
  const { route, start, outcome } = timeline;
  const job = useJob(jobRunner, IMPROVEMENT_MESSAGES.improving, IMPROVEMENT_MESSAGES.cancellation);
  const isBest = getProof(file, route, outcome)?.isBest;

  function applyResult(result: Outcome): void {
    const merged = mergeOutcomes(file, session.outcomes[caseIndex], result);
    // Without `navigation.route`, the page replays the outcome's route.
    if (navigation.route) router.updateNavigation({ route: getRoute(result) ?? route, step: undefined });
    router.updateSession(session, { outcomes: session.outcomes.with(caseIndex, merged) });
  }
  useLayoutEffect(() => {
    if (!navigation.improvement?.isRequested) return;
    router.updateNavigation({ improvement: { initialRoute } });
    const caseFile = { ...file, cases: [start] };
    if (!isBest)
      job.startJob((remote, onProgress) => remote.improveRoute(caseFile, route, onProgress), applyResult);
  }, []);
  // The page may know higher bounds than the optimizer does.
  useLayoutEffect(() => {
    if (isBest) job.cancelJob();
  }, [isBest]);

  const [costBefore, cost] = [initialRoute, route].map(getRankedRules(file).getCost);
  const isImproved = compareCosts(cost, costBefore) < 0;
  const verdict = isBest
    ? IMPROVEMENT_MESSAGES.provedBest(isImproved)
    : !isImproved && !job.isRunning && IMPROVEMENT_MESSAGES.notImproved;
  return (
    <div class="improvement">
      <div role="status">
        <p>{IMPROVEMENT_MESSAGES.costBefore(costBefore)}</p>
        <p>{job.isRunning ? IMPROVEMENT_MESSAGES.costSoFar(cost) : IMPROVEMENT_MESSAGES.costAfter(cost)}</p>
        {verdict && <p>{verdict}</p>}
      </div>
      {job.status}
      {!job.isRunning && !isBest && (
        <ImproveButton {...props} label={IMPROVEMENT_MESSAGES.improveAgain} route={route} />
      )}
    </div>
  );
}
