// What can be said about a rule's losing piles as a whole.
import type { Ending } from '$lib/engine/position';
import type { Period } from '$lib/engine/table/period';
import { range, sum } from 'd3';
import { losingPiles, losingValue, tallyPiles, type Tally } from './piles';

/** L′ = ⌊times · L / over⌋ + 1, after the first terms, and at least L + 2 where that is said. */
export interface Recurrence {
  firstTerms: number[];
  times: bigint;
  over: bigint;
  needsMax: boolean;
}

/** Under a fraction, the next losing pile is the first that cannot reach the one before. */
export function recurrenceOf(p: bigint, q: bigint, last: Ending): Recurrence {
  const first = losingValue(last);
  // One marble can always be taken. From half upwards that matters only after pile 0.
  const needsMax = 2n * p < q;
  const firstTerms = first === 0 && !needsMax ? [0, 2] : [first];
  return { firstTerms, times: q, over: q - p, needsMax };
}

/** The losing piles before a period starts, and the remainders of all those after. */
export function losingByPeriod(
  values: Uint32Array,
  { start, length }: Period,
  last: Ending,
): { before: number[]; remainders: number[] } {
  const block = losingPiles(values, last, start, start + length - 1);
  return {
    before: losingPiles(values, last, 0, start - 1),
    remainders: block.map((pile) => pile % length).sort((a, b) => a - b),
  };
}

export interface Bias {
  divisor: number;
  remainders: number[];
  share: number;
}

/** The least divisor up to 10 for which nine piles in ten leave at most half of the remainders. */
export function findBias(piles: readonly number[]): Bias | undefined {
  if (piles.length < 20) return undefined;
  for (const divisor of range(2, 11)) {
    const counts = new Uint32Array(divisor);
    for (const pile of piles) counts[pile % divisor]++;
    const remainders = range(divisor).filter((left) => counts[left] * divisor >= piles.length);
    const share = sum(remainders, (left) => counts[left]) / piles.length;
    if (share >= 0.9 && 2 * remainders.length <= divisor) return { divisor, remainders, share };
  }
  return undefined;
}

/** The piles, of those in both tables, that are losing under one rule and winning under the other. */
export function disagreements(
  one: Uint32Array,
  other: Uint32Array,
  last: Ending,
  mostListed: number,
): Tally {
  const losing = losingValue(last);
  const shared = { from: 0, to: Math.min(one.length, other.length) - 1 };
  return tallyPiles(
    shared,
    (pile) => (one[pile] === losing) !== (other[pile] === losing),
    mostListed,
  );
}
