export type Random = (from: number, to: number) => number;

/** Whole numbers from `from` to `to`, the same for the same seed. */
export function seeded(seed: number): Random {
  let state = seed * 7919;
  return (from, to) => {
    state = (state * 48_271) % 2_147_483_647;
    return from + (state % (to - from + 1));
  };
}
