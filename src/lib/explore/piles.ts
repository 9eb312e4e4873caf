// Questions about lone piles, answered from a table of their Grundy values.
import type { Ending } from '$lib/engine/position';
import type { Rule, Span } from '$lib/engine/rule';
import { verdictOfValues } from '$lib/engine/solve';
import { formatNumber } from '$lib/engine/words';

/** The one Grundy value at which a lone pile is losing. */
export function losingValue(last: Ending): number {
  return verdictOfValues([0], last) === 'loses' ? 0 : 1;
}

/** The losing piles from `from` to `to`, as far as the table goes. */
export function losingPiles(values: Uint32Array, last: Ending, from = 0, to = Infinity): number[] {
  const losing = losingValue(last);
  const end = Math.min(to + 1, values.length);
  const piles: number[] = [];
  for (let pile = from; pile < end; pile++) if (values[pile] === losing) piles.push(pile);
  return piles;
}

export interface Tally {
  count: number;
  /** The first few, in words. */
  list: string;
}

/** Counts the piles from `from` to `to` that pass a test, and lists only the first few: there may be a million. */
export function tallyPiles(
  { from, to }: Span,
  passes: (pile: number) => boolean,
  mostListed: number,
): Tally {
  const first: number[] = [];
  let count = 0;
  for (let pile = from; pile <= to; pile++) {
    if (passes(pile) && count++ <= mostListed) first.push(pile);
  }
  return { count, list: formatList(first, mostListed) };
}

export function largestValue(values: Uint32Array): number {
  let largest = 0;
  for (let pile = 0; pile < values.length; pile++) largest = Math.max(largest, values[pile]);
  return largest;
}

/** "1, 3, 7", cut short if there are many. */
export function formatList(numbers: readonly number[] | Uint32Array, most: number): string {
  const first = Array.from(numbers.slice(0, most), formatNumber).join(', ');
  return numbers.length > most ? `${first}, …` : first;
}

/** The smallest takes that leave a losing pile. There may be a million to pass over, so the array does the searching. */
export function takesThatWin(
  { rule, values }: { rule: Rule; values: Uint32Array },
  pile: number,
  last: Ending,
  atMost: number,
): number[] {
  const losing = losingValue(last);
  const losingBelow = (size: number): number =>
    size > 0 ? values.lastIndexOf(losing, size - 1) : -1;
  const takes: number[] = [];
  let left = pile;
  for (const { from, to } of rule.takes(pile)) {
    if (left > pile - from) left = losingBelow(pile - from + 1);
    for (; left >= pile - to; left = losingBelow(left)) {
      if (takes.push(pile - left) === atMost) return takes;
    }
  }
  return takes;
}
