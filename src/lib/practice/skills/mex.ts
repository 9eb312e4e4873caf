import { mex } from '$lib/engine/mex';
import { legalMoves, type Position } from '$lib/engine/position';
import { describeRules } from '$lib/engine/words';
import { allOf } from '$lib/ui/lists';
import { blank } from '../blank';
import type { Dice } from '../dice';
import type { Blank, Pose, Problem } from '../exercise';
import { toPosition } from '../setting';

const DEFINITION = 'The mex is the least of 0, 1, 2, … that is missing.';

type Slips = [number, string][];

function mexBlank(label: string, values: number[], others: Slips, otherwise: string): Blank {
  const right = mex(values);
  const gapAboveZero = mex([0, ...values]);
  const slips: Slips = [
    [gapAboveZero, 'You started counting at 1. Start at 0: is 0 among the values?'],
    [Math.max(-1, ...values) + 1, 'You added 1 to the largest value, but there is a gap below it.'],
    ...others,
    ...values.map((value): [number, string] => [
      value,
      `${value} is among the values ${values.join(', ')}, and the mex is a number that is missing.`,
    ]),
  ];
  return blank(label, 'integer', right, slips, otherwise);
}

function mexWorking(values: number[]): string {
  const right = mex(values);
  const present = allOf([...Array(right).keys()]);
  return right
    ? `${present} ${right > 1 ? 'are' : 'is'} there but ${right} is not: the mex is ${right}.`
    : '0 is not there: the mex is 0.';
}

function ofList(dice: Dice): Problem {
  const gap = dice.between(0, 4);
  const extras = dice.several(3, 0, 8).filter((value) => value !== gap);
  const values = dice.shuffle([...Array(gap).keys(), gap + dice.between(1, 3), ...extras]);
  return {
    prompt: `What is the mex of ${values.join(', ')}?`,
    task: { kind: 'blanks', blanks: [mexBlank('Mex', values, [], DEFINITION)] },
    hints: [DEFINITION, 'Is 0 in the list? Is 1? Go on until the answer is no.'],
    answer: `${mex(values)}.`,
    solution: [`${DEFINITION} Here ${mexWorking(values)}`],
  };
}

function reach(position: Position, pile: number): number[] {
  return legalMoves({ ...position, heaps: [pile] }).map(({ take }) => pile - take);
}

/** The values of the piles up to `known` are given, and those of the next `asked` are wanted. */
function ofPiles(rule: string, known: number, asked: number): Problem {
  const position = toPosition({ heaps: [known + asked], rule, last: 'wins' });
  const valueOf = (pile: number): number => position.rule.grundy(pile);
  const piles = [...Array(known + asked + 1).keys()];
  const wanted = piles.slice(known + 1);

  const cell = (pile: number): Blank => {
    const left = reach(position, pile);
    const ofSizes = `You took the mex of the piles that ${pile} can reach. Use their Grundy values.`;
    return mexBlank(
      `Grundy value of ${pile}`,
      left.map(valueOf),
      left.length > 0 && mex(left) > 0 ? [[mex(left), ofSizes]] : [],
      `From ${pile} a move can leave ${allOf(left)}. Take the mex of their Grundy values.`,
    );
  };
  const working = (pile: number): string => {
    const left = reach(position, pile);
    const values = left.map(valueOf);
    const worth = `${left.length > 1 ? 'values' : 'value'} ${allOf(values)}`;
    return `From ${pile} you can reach ${allOf(left)}, with ${worth}. So ${mexWorking(values)}`;
  };

  return {
    prompt: `${describeRules(position)} Fill in the missing Grundy ${asked > 1 ? 'values' : 'value'}.`,
    task: {
      kind: 'table',
      columns: ['Pile', 'Grundy value'],
      rows: piles.map((pile) => [`${pile}`, pile > known ? cell(pile) : `${valueOf(pile)}`]),
    },
    hints: [
      'A pile’s Grundy value is the mex of the values of the piles that one move can leave.',
      `From ${wanted[0]} a move can leave ${allOf(reach(position, wanted[0]))}.`,
    ],
    answer: `${wanted.map(valueOf).join(', ')}.`,
    solution: wanted.map(working),
  };
}

export const pose: Pose = (dice, level) => {
  if (level === 1) return ofList(dice);
  const amounts = dice.shuffle([1, 2, 3, 4, 5]).slice(0, dice.between(2, 3));
  const rule = dice.oneIn(6) ? 'half' : amounts.join();
  return level === 2 ? ofPiles(rule, dice.between(4, 8), 1) : ofPiles(rule, dice.between(3, 4), 5);
};
