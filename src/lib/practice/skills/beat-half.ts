import * as half from '$lib/facts/half';
import { allOf } from '$lib/ui/lists';
import type { Pose } from '../exercise';
import { winningPile } from '../positions';
import { toSetting } from '../setting';
import { LOSING_PILES, onBoard, pileWorking } from '../working';

const PILES = { 1: [8, 22], 2: [23, 62], 3: [64, 250] } as const;

function losingBelow(pile: number): number[] {
  return pile > 1 ? [half.previousLosing(pile), ...losingBelow(half.previousLosing(pile))] : [];
}

export const pose: Pose = (dice, level) => {
  const [least, most] = PILES[level];
  const pile = winningPile(dice, least, most);
  const position = half.position(pile);
  const setting = toSetting(position);
  const targets = allOf(losingBelow(pile));
  return {
    prompt: `You start, from ${pile} marbles. Beat an opponent who never makes a mistake.`,
    setting,
    task: { kind: 'game', setting },
    hints: ['Leave a losing pile on every turn.', LOSING_PILES],
    answer: `Leave ${targets}.`,
    solution: [
      pileWorking(pile),
      `Whatever the opponent takes, the next losing pile is then within your reach. Leave ${targets}, and the opponent must take the last marble.`,
    ],
    demonstration: onBoard(position),
  };
};
