export interface StateSpace<State> {
  /** States with equal keys are visited once. */
  getKey(state: State): number | string;
  getSuccessors(state: State): Iterable<State>;
  /** Breadth-first by default, so that `depth` is the shortest distance. */
  isDepthFirst?: boolean;
  /** The traversal ends once it has discovered more states than this. */
  maxStateCount?: number;
}

interface StateNode<State> {
  readonly state: State;
  readonly depth: number;
}

/**
 * Visits the states reachable from `start` until `isGoal` accepts one. For cold paths: each state is an object.
 * `isComplete` is false if the traversal ended at `maxStateCount`.
 */
export function searchStates<State>(
  start: State,
  { getKey, getSuccessors, isDepthFirst, maxStateCount = Infinity }: StateSpace<State>,
  isGoal?: (state: State) => boolean,
): { goal?: StateNode<State>; isComplete: boolean } {
  const discoveredKeys = new Set([getKey(start)]);
  const frontier: StateNode<State>[] = [{ state: start, depth: 0 }];
  for (let head = 0; head < frontier.length; ) {
    const node = isDepthFirst ? (frontier.pop() as StateNode<State>) : frontier[head++];
    if (isGoal?.(node.state)) return { goal: node, isComplete: true };
    for (const state of getSuccessors(node.state)) {
      const previousCount = discoveredKeys.size;
      if (discoveredKeys.add(getKey(state)).size > maxStateCount) return { isComplete: false };
      if (discoveredKeys.size > previousCount) frontier.push({ state, depth: node.depth + 1 });
    }
  }
  return { isComplete: true };
}
