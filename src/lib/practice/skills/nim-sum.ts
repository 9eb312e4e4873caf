import { toBinary } from '$lib/engine/binary';
import { nimSum } from '$lib/engine/solve';
import { allOf } from '$lib/ui/lists';
import { blank } from '../blank';
import type { Blank, Pose } from '../exercise';
import { inBinary, sumWorking } from '../working';

const SIZES = { 1: [2, 11], 2: [3, 15], 3: [4, 63] } as const;

function sumBlank(values: number[]): Blank {
  const width = toBinary(Math.max(...values)).length;
  const leftAligned = values.map((value) => value << (width - toBinary(value).length));
  const any = values.reduce((a, b) => a | b);
  return blank(
    'Nim-sum',
    'nimber',
    nimSum(values),
    [
      [
        values.reduce((a, b) => a + b),
        'You carried, which gives the ordinary sum. In a nim-sum two 1s in a column make 0, and nothing is carried.',
      ],
      [any, 'You wrote 1 wherever a column has any 1. A pair of 1s cancels, leaving 0.'],
      [
        any ^ nimSum(values),
        'You marked the columns with an even number of 1s. Mark the odd ones.',
      ],
      [nimSum(leftAligned), 'You lined the numbers up on the left. Line them up on the right.'],
      values.length === 2 && [
        Math.abs(values[0] - values[1]),
        'That is the difference. A nim-sum does not borrow: treat each binary column by itself.',
      ],
    ],
    'In each binary column, write 1 if the number of 1s is odd and 0 if it is even.',
  );
}

/** The answer may be typed in either base, so “10” must not be both right and a known mistake. */
function isAmbiguous({ right, slips }: Blank): boolean {
  return slips.some(([slip]) => slip === toBinary(+right) || toBinary(+slip) === right);
}

export const pose: Pose = (dice, level) => {
  const [count, most] = SIZES[level];
  const values = dice.until(
    () => dice.several(count, 1, most),
    (drawn) =>
      new Set(drawn).size === count &&
      nimSum(drawn) !== drawn.reduce((a, b) => a + b) &&
      !isAmbiguous(sumBlank(drawn)),
  );
  const sum = nimSum(values);
  return {
    prompt: `What is the nim-sum of ${allOf(values)}? Answer in decimal or in binary.`,
    task: { kind: 'blanks', blanks: [sumBlank(values)] },
    hints: [
      'Write the numbers in binary, one under another, and add each column without carrying.',
      inBinary(values),
    ],
    answer: `${sum}, which is \`${toBinary(sum)}\` in binary.`,
    solution: [sumWorking(values)],
    demonstration: { kind: 'table', values },
  };
};
