// Small positions under any rule, spelt as in a link. The last move wins unless `last` says otherwise.
import { heapsAfter, type Ending, type Heaps, type Position } from '$lib/engine/position';
import { parseRule } from '$lib/engine/rule';
import * as solve from '$lib/engine/solve';

export function position(name: string, heaps: Heaps, last: Ending = 'wins'): Position {
  const rule = parseRule(name);
  if (!rule.ok) throw new Error(rule.error);
  return { heaps, rule: rule.value, last };
}

export function values(rule: string, heaps: Heaps): number[] {
  return solve.grundyValues(position(rule, heaps));
}

export function value(rule: string, pile: number): number {
  return values(rule, [pile])[0];
}

export function sum(rule: string, heaps: Heaps): number {
  return solve.nimSum(values(rule, heaps));
}

export function verdict(rule: string, heaps: Heaps, last?: Ending): solve.Verdict {
  return solve.verdict(position(rule, heaps, last));
}

/** The heaps after each winning move. */
export function winningResults(rule: string, heaps: Heaps): number[][] {
  return solve.winningMoves(position(rule, heaps)).map((move) => heapsAfter(heaps, move));
}
