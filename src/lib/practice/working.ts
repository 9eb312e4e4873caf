// The sentences that the strategy skills' hints and solutions share.
import { nameOddColumns } from '$lib/bits/columns';
import { hasBit, placesFor } from '$lib/engine/binary';
import { heapsAfter, type Heaps, type Move, type Position } from '$lib/engine/position';
import { nimSum, winningMoves } from '$lib/engine/solve';
import { formatHeaps, formatMove } from '$lib/engine/words';
import * as half from '$lib/facts/half';
import { bits } from '$lib/facts/nim';
import { allOf, anyOf } from '$lib/ui/lists';
import type { Demonstration } from './exercise';
import { toSetting } from './setting';

export const LOSING_PILES =
  'The losing piles are 1, 3, 7, 15, …: each is one less than a power of two.';

/** "3 from heap 2, leaving (1, 4, 5)" */
export function takeAndLeave(heaps: Heaps, move: Move): string {
  return `${formatMove(heaps, move)}, leaving ${formatHeaps(heapsAfter(heaps, move))}`;
}

/** Every winning move, as an answer key gives it. */
export function anyWinningMove(position: Position): string {
  return `Take ${anyOf(winningMoves(position).map((move) => formatMove(position.heaps, move)))}.`;
}

export function onBoard(position: Position, withTable = false): Demonstration {
  return { kind: 'board', setting: toSetting(position), moves: winningMoves(position), withTable };
}

/** Why a pile of the take-half game is winning or losing. */
export function pileWorking(pile: number): string {
  if (half.verdict(pile) === 'loses') {
    return `${pile} is one less than ${pile + 1}, a power of two, so it is losing.`;
  }
  const below = half.previousLosing(pile);
  return (
    `The nearest losing pile below ${pile} is ${below}, one less than ${below + 1}. ` +
    `Taking ${pile} − ${below} = ${pile - below} leaves it, and is within the limit of ${half.most(pile)}.`
  );
}

export function inBinary(values: Heaps): string {
  return `In binary, ${allOf(values.map((value) => `${value} is \`${bits(value, values)}\``))}.`;
}

export function sumWorking(values: Heaps): string {
  const sum = nimSum(values);
  const odd = sum
    ? `The number of 1s is odd only in ${nameOddColumns(values)}`
    : 'Every column has an even number of 1s';
  return `${inBinary(values)} ${odd}, so the nim-sum is \`${bits(sum, values)}\`, which is ${sum}.`;
}

/** Bouton's method for a winning position of normal play. */
export function boutonWorking(heaps: Heaps): string {
  const sum = nimSum(heaps);
  const [top] = placesFor([sum]);
  const changes = heaps.flatMap((size, heap) => {
    const left = nimSum([size, sum]);
    const change = `Heap ${heap + 1} must become ${size} ⊕ ${sum} = ${left}, so take ${size - left}.`;
    return hasBit(size, top) ? [change] : [];
  });
  return `The leftmost odd column is the ${top}s, and only a heap with a 1 there has a winning move. ${changes.join(' ')}`;
}
