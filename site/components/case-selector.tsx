import { useCallback } from "hono/jsx/dom";
import { useKeyBindings } from "./key-bindings.ts";
import { useLazyModule } from "./lazy-module.tsx";
import type { PageProps } from "./props.ts";

/** Binds the keys that change the case, and loads the collection browser if the file has several cases. */
export function CaseSelector(props: PageProps) {
  const { router, session, navigation } = props;
  const { mode, caseIndex } = navigation;
  const caseCount = session.file.cases.length;
  const { module, errorNotice } = useLazyModule(() => import("../collection/browser.tsx"), caseCount > 1);
  const openCase = useCallback(
    (index: number): void => {
      if (index !== caseIndex && index >= 0 && index < caseCount)
        router.pushEntry({ mode, caseIndex: index });
    },
    [mode, caseIndex, caseCount],
  );
  useKeyBindings({ "[": () => openCase(caseIndex - 1), "]": () => openCase(caseIndex + 1) });
  return (
    <div hidden={caseCount === 1}>
      {module && caseCount > 1 && <module.CollectionBrowser {...props} openCase={openCase} />}
      {errorNotice}
    </div>
  );
}
