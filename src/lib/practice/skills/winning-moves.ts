import { placesFor } from '$lib/engine/binary';
import { heapsAfter, type Position } from '$lib/engine/position';
import { nimSum, winningMoves } from '$lib/engine/solve';
import { formatHeaps, formatMove } from '$lib/engine/words';
import { allOf } from '$lib/ui/lists';
import { blank } from '../blank';
import type { Blank, Pose } from '../exercise';
import { winningNim } from '../positions';
import { toSetting } from '../setting';
import { boutonWorking, onBoard, sumWorking } from '../working';

const SIZES = { 1: [3, 7], 2: [3, 15], 3: [5, 23] } as const;

function heapBlank(position: Position, heap: number): Blank {
  const { heaps } = position;
  const [size, sum] = [heaps[heap], nimSum(heaps)];
  const right = winningMoves(position).find((move) => move.heap === heap)?.take ?? 0;
  const target = nimSum([size, sum]);
  const outcomes = Array.from({ length: size }, (_, index): [number, string] => {
    const take = index + 1;
    const left = heapsAfter(heaps, { heap, take });
    const cause =
      take === sum
        ? 'You took the nim-sum itself, but a heap must be nim-added to it, not have it subtracted. '
        : '';
    return [
      take,
      `${cause}That leaves ${formatHeaps(left)}, whose nim-sum is ${nimSum(left)}, not 0.`,
    ];
  });
  return blank(
    `Heap ${heap + 1}`,
    'take',
    right,
    [
      [0, `You missed a winning move in heap ${heap + 1}. There can be more than one.`],
      target < size
        ? [target, `${target} is what heap ${heap + 1} must become. How many do you take?`]
        : [
            target - size,
            `Heap ${heap + 1} would have to grow to ${target}, and a move only takes.`,
          ],
      ...outcomes,
    ],
    `That is not a move: heap ${heap + 1} has ${size}.`,
  );
}

export const pose: Pose = (dice, level) => {
  const [count, most] = SIZES[level];
  const hasSeveral = dice.oneIn(2);
  const position = dice.until(
    () => winningNim(dice, count, most, 'wins'),
    (drawn) => winningMoves(drawn).length > 1 === hasSeveral,
  );
  const { heaps } = position;
  const sum = nimSum(heaps);
  const moves = winningMoves(position).map((move) => formatMove(heaps, move));
  return {
    prompt: `Find every winning move from ${formatHeaps(heaps)}. For each heap give the number to take, or 0 if no move there wins.`,
    setting: toSetting(position),
    task: { kind: 'blanks', blanks: heaps.map((_, heap) => heapBlank(position, heap)) },
    hints: [
      'A winning move leaves a nim-sum of 0. Start by finding the nim-sum.',
      `The nim-sum is ${sum}. Which heaps have a 1 in the ${placesFor([sum])[0]}s column?`,
      `Such a heap must become its own size ⊕ ${sum}.`,
    ],
    answer: `Take ${allOf(moves)}: ${moves.length > 1 ? 'each wins' : 'no other move wins'}.`,
    solution: [sumWorking(heaps), boutonWorking(heaps)],
    demonstration: onBoard(position, true),
  };
};
