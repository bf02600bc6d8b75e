import type { Child } from "hono/jsx";
import { useLayoutEffect, useState } from "hono/jsx/dom";
import { COMMON_MESSAGES } from "#messages/common.ts";

/** Calls `importModule` once `isNeeded`, and again after a failure when `retryKey` changes. */
export function useLazyModule<Module>(
  importModule: () => Promise<Module>,
  isNeeded: boolean,
  retryKey?: unknown,
): { module?: Module; errorNotice?: Child } {
  const [state, setState] = useState<{ module?: Module; errorNotice?: Child }>({});
  useLayoutEffect(() => {
    if (!isNeeded || state.module) return;
    const errorNotice = <p class="diagnostic">{COMMON_MESSAGES.scriptUnavailable}</p>;
    importModule().then(
      (module) => setState({ module }),
      () => setState({ errorNotice }),
    );
  }, [isNeeded, retryKey]);
  return state;
}
