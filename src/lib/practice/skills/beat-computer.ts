import { formatHeaps } from '$lib/engine/words';
import type { Pose } from '../exercise';
import { winningNim } from '../positions';
import { toSetting } from '../setting';
import { anyWinningMove, boutonWorking, onBoard, sumWorking } from '../working';

const SIZES = { 1: [3, 6], 2: [3, 12], 3: [4, 15] } as const;

export const pose: Pose = (dice, level) => {
  const [count, most] = SIZES[level];
  const position = winningNim(dice, count, most, 'wins');
  const { heaps } = position;
  const setting = toSetting(position);
  return {
    prompt: `You start, from ${formatHeaps(heaps)}. Beat an opponent who never makes a mistake.`,
    setting,
    task: { kind: 'game', setting },
    hints: [
      'Leave a nim-sum of 0 on every turn.',
      'Find the leftmost column with an odd number of 1s, and choose a heap that has a 1 there.',
      'That heap must become the nim-sum of all the others.',
    ],
    answer: `${anyWinningMove(position)} Then keep leaving a nim-sum of 0.`,
    solution: [
      sumWorking(heaps),
      boutonWorking(heaps),
      'Any reply makes the nim-sum non-zero again, so you can repeat this until no marble is left.',
    ],
    demonstration: onBoard(position, true),
  };
};
