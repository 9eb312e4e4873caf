import type { Position } from '$lib/engine/position';
import { endingsPart, winningMoves } from '$lib/engine/solve';
import { formatHeaps } from '$lib/engine/words';
import * as nim from '$lib/facts/nim';
import type { Pose } from '../exercise';
import { winningNim } from '../positions';
import { toSetting } from '../setting';
import { anyWinningMove, boutonWorking, onBoard, sumWorking, takeAndLeave } from '../working';

function endgameWorking(position: Position): string[] {
  const [move] = winningMoves(position);
  return [
    'Exactly one heap has more than 1 marble, so this is where misère play parts from normal play.',
    `Leave an odd number of singles: take ${takeAndLeave(position.heaps, move)}. From then on each move takes one marble, and the last falls to your opponent.`,
  ];
}

function earlyWorking({ heaps }: Position): string[] {
  return [
    'Two heaps have more than 1 marble, so it is too soon to change course. Play as in normal Nim.',
    sumWorking(heaps),
    boutonWorking(heaps),
  ];
}

export const pose: Pose = (dice, level) => {
  const isEarly = level === 3 && dice.between(1, 3) > 1;
  const ones = Array<number>(level === 1 ? dice.between(1, 2) : dice.between(2, 4)).fill(1);
  const position = dice.until(
    () => {
      const { heaps } = winningNim(dice, isEarly ? 2 : 1, 9, 'loses');
      return nim.position(dice.shuffle([...heaps, ...ones]), 'loses');
    },
    (drawn) => endingsPart(drawn) !== isEarly && winningMoves(drawn).length > 0,
  );
  const setting = toSetting(position);
  return {
    prompt: `The heaps are ${formatHeaps(position.heaps)}, and the last marble loses. Find a winning move.`,
    setting,
    task: { kind: 'move', setting },
    hints: [
      'How many heaps have more than 1 marble?',
      isEarly
        ? 'While two or more do, leave a nim-sum of 0, as in normal play.'
        : 'When only one does, cut it down so that an odd number of singles (heaps of 1) remain.',
    ],
    answer: anyWinningMove(position),
    solution: (isEarly ? earlyWorking : endgameWorking)(position),
    demonstration: onBoard(position, isEarly),
  };
};
