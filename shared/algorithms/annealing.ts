import type { Random } from "./random.ts";

export interface AnnealingOptions<State> {
  /** Returns a neighbor of `state`, and leaves `state` unchanged. */
  mutateState(random: Random, state: State): State;
  getScore(state: State): number;
  iterationCount: number;
  /** The largest loss of score that is accepted at first; it falls linearly to 0. The default, 0, is hill climbing. */
  temperature?: number;
}

/** Simulated annealing with a linear acceptance probability. Returns the visited state with the highest score. */
export function maximizeScore<State>(
  random: Random,
  initial: State,
  options: AnnealingOptions<State>,
): State {
  const { mutateState, getScore, iterationCount, temperature = 0 } = options;
  let current = { state: initial, score: getScore(initial) };
  let best = current;
  for (let remaining = iterationCount; remaining > 0; remaining--) {
    const state = mutateState(random, current.state);
    const score = getScore(state);
    const maxLoss = (random.sampleFraction() * temperature * remaining) / iterationCount;
    if (score >= current.score - maxLoss) current = { state, score };
    if (score > best.score) best = current;
  }
  return best.state;
}
