import type { Heaps, Move, Position } from './position';
import type { Span } from './rule';

/**
 * Groups the digits of numbers from 10 000 up with narrow spaces, because commas separate heaps.
 * Intl.NumberFormat would do, but its first use stalls a phone for some 40 ms.
 */
export function formatNumber(value: number): string {
  return String(Number(value.toFixed(3))).replace(/\d{5,}/, (digits) =>
    digits.replace(/\B(?=(\d{3})+$)/g, '\u202f'),
  );
}

export function marbles(count: number): string {
  return `${formatNumber(count)} ${count === 1 ? 'marble' : 'marbles'}`;
}

/** "15" for a pile, "(3, 4, 5)" for several heaps. */
export function formatHeaps(heaps: Heaps): string {
  const sizes = heaps.map(formatNumber).join(', ');
  return heaps.length > 1 ? `(${sizes})` : sizes;
}

/** Completes "take …": "2", or "2 from heap 1". */
export function formatMove(heaps: Heaps, { heap, take }: Move): string {
  return formatNumber(take) + (heaps.length > 1 ? ` from heap ${heap + 1}` : '');
}

/** "1–7" or "1, 3–4", cut short if there are many. */
export function formatSpans(spans: readonly Span[]): string {
  const first = spans.slice(0, 4).map(({ from, to }) => (from === to ? from : `${from}–${to}`));
  return first.join(', ') + (spans.length > first.length ? ', …' : '');
}

/** What may be taken, and who wins. */
export function describeRules({ heaps, rule, last }: Position): string {
  const source = heaps.length > 1 ? 'one heap' : 'the pile';
  // Unless a lone marble can be taken, a game may end with marbles left.
  const ending = rule.takes(1).length > 0 ? 'takes the last marble' : 'makes the last move';
  return `Take ${rule.wording} ${rule.family.kind === 'fraction' ? 'of' : 'from'} ${source}. Whoever ${ending} ${last}.`;
}
