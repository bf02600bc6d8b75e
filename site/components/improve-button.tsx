import { getRoute } from "../../shared/core/outcome.ts";
import { getDefinition } from "../../shared/puzzles/definitions.ts";
import { Button } from "./button.tsx";
import type { PageProps } from "./props.ts";

/** Opens the replay of `route`, a solution of the open case, and requests its optimization. */
export function ImproveButton({
  router,
  session,
  navigation,
  label,
  route,
}: PageProps & { label: string; route: string }) {
  const { caseIndex } = navigation;
  function requestImprovement(): void {
    const submittedRoute = route === getRoute(session.outcomes[caseIndex]) ? undefined : route;
    const improvement = { initialRoute: route, isRequested: true };
    router.pushEntry({ mode: "replay", caseIndex, route: submittedRoute, improvement });
  }
  return getDefinition(session.file.kind).hasObjectives ? (
    <Button label={label} icon="up" onClick={requestImprovement} />
  ) : null;
}
