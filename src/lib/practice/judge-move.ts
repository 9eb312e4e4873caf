import { groupsOf } from '$lib/engine/binary';
import {
  heapsAfter,
  isOver,
  play,
  type Heaps,
  type Move,
  type Position,
} from '$lib/engine/position';
import { ANY } from '$lib/engine/rule';
import { endingsPart, nimSum, verdict, winningMoves } from '$lib/engine/solve';
import { formatHeaps } from '$lib/engine/words';
import * as half from '$lib/facts/half';
import * as large from '$lib/facts/large';
import type { Judgement } from './judgement';
import { takeAndLeave } from './working';

function pileMistake(before: Position, after: Position): string {
  const [[pile], [left]] = [before.heaps, after.heaps];
  if (groupsOf(left).length === 1) {
    return `You left ${left}, a power of two. A losing pile is one less than a power of two.`;
  }
  if (pile - left === half.previousLosing(pile)) {
    return `You took ${pile - left}, but it is the pile that you leave that must be losing.`;
  }
  if (pile - left === half.most(pile)) return 'Taking as many as you may is not a plan.';
  return left % 2 ? 'Leaving an odd pile is not enough.' : 'An even pile is never losing.';
}

function isPaired(heaps: Heaps): boolean {
  return heaps.every((size) => !size || heaps.filter((other) => other === size).length % 2 === 0);
}

function nimMistake(before: Position, after: Position, { take }: Move): string {
  if (before.last === 'loses') {
    if (verdict({ ...after, last: 'wins' }) === 'loses') {
      return 'You played for the normal ending. When the last marble loses, leave an odd number of singles (heaps of 1), not an even number.';
    }
    if (endingsPart(before))
      return 'You left a heap of more than 1, so your opponent decides how the game ends.';
    if (large.count(after.heaps) === 1)
      return 'You left just one heap of more than 1, so your opponent decides how the game ends.';
  }
  const canPair = winningMoves(before).some((move) => isPaired(heapsAfter(before.heaps, move)));
  if (canPair) return 'You left a heap with no twin, so you cannot copy every move.';
  if (take === nimSum(before.heaps)) {
    return `You subtracted the nim-sum, ${take}, from a heap. Nim-add it instead, to find what the heap must become.`;
  }
  const isEven = after.heaps.reduce((a, b) => a + b) % 2 === 0;
  const sum = `You left a nim-sum of ${nimSum(after.heaps)}, not 0.`;
  return isEven ? `${sum} An even total is not enough: every binary column must be even.` : sum;
}

/** Judges a legal move from a winning position of Nim or of the take-half game. */
export function judgeMove(before: Position, move: Move): Judgement {
  const after = play(before, move);
  if (verdict(after) === 'loses') {
    const feedback = `That leaves ${formatHeaps(after.heaps)}, which is losing for your opponent.`;
    return { outcome: 'right', feedback };
  }
  if (isOver(after)) {
    return { outcome: 'wrong', feedback: 'You took the last marble, and here that loses.' };
  }
  const mistake = (before.rule.name === ANY.name ? nimMistake : pileMistake)(before, after, move);
  const reply = takeAndLeave(after.heaps, winningMoves(after)[0]);
  const feedback = `${mistake} From ${formatHeaps(after.heaps)} your opponent takes ${reply}, and wins.`;
  return { outcome: 'wrong', feedback };
}
