import { useLayoutEffect } from "hono/jsx/dom";

/** Calls `callback` once `dependencies` have been unchanged for `delayMs`, unless the component unmounts. */
export function useTimeout(callback: () => void, delayMs: number, dependencies: unknown[]): void {
  useLayoutEffect(() => {
    const timerId = setTimeout(callback, delayMs);
    return () => clearTimeout(timerId);
  }, dependencies);
}

/** Calls `onFrame` on every animation frame until it returns false. Returns a function that stops it. */
export function startAnimation(onFrame: (elapsedMs: number) => boolean): () => void {
  const startTimeMs = performance.now();
  let frameId = requestAnimationFrame(function runFrame() {
    if (onFrame(performance.now() - startTimeMs)) frameId = requestAnimationFrame(runFrame);
  });
  return () => cancelAnimationFrame(frameId);
}
