/** Caches the results of a pure function by the identity of `getKey(input)`, for as long as that object is alive. */
export function memoizeFunction<Input extends object, Output>(
  compute: (input: Input) => Output,
  getKey = (input: Input): object => input,
): (input: Input) => Output {
  const cache = new WeakMap<object, Output>();
  return (input) => {
    const key = getKey(input);
    if (!cache.has(key)) cache.set(key, compute(input));
    return cache.get(key) as Output;
  };
}
