import { expect, test } from 'vitest';
import { allSteps, lesson, traceOf } from '../../../tests/traces';
import { narrate } from './narrate';
import { statementsByLine } from './statements';

async function told(source, inputs) {
  const trace = await traceOf(source, inputs);
  const statements = statementsByLine(trace.outline);
  return allSteps(trace).map((step) => narrate(trace, step, statements.get(step.line)));
}

test('a countdown is told line by line', async () => {
  expect(await told(lesson('countdown'), [1])).toEqual([
    'Line 1 will read `1` and set `n` to `1`.',
    'Iteration 1 begins.',
    'Line 3 will print `1`.',
    'Line 4 will set `n` to `0`.',
    'The loop ends after iteration 1, because its condition is false.',
    'Line 5 will print `Lift off!`.',
    'The program has finished.',
  ]);
});

test('a call is told from its start to its return', async () => {
  expect(await told(lesson('ask'), [4])).toEqual([
    'Line 1 will define `input_between`.',
    'Line 8 will call `input_between`.',
    'Line 2 will read `4` and set `number` to `4`.',
    'The loop ends before any iteration, because its condition is false.',
    'Line 5 will return `4` from `input_between`, and `take` will become `4`.',
    'Line 9 will print `You take 4`.',
    'The program has finished.',
  ]);
});

test.each([
  ['while True:\n  break', 'The loop ends during iteration 1, because `break` leaves it.'],
  ['for i in [7]:\n  pass', 'Line 1 will set `i` to `7`. Iteration 1 begins.'],
  ['for i in [7]:\n  pass', 'The loop ends after iteration 1, because it has no items left.'],
  ['if 0:\n  pass\nelif 1:\n  pass', 'So `elif` is checked.'],
  ['print("a")\nprint("b", end="")', 'Line 2 will print `b`.'],
  ['print("`")', 'Line 1 will print `ˋ`.'],
  ['input("?")', 'Line 1 is waiting for input.'],
  ['1 / 0', 'Line 1 will fail.'],
  ['def f():\n  1 / 0\nf()', 'Line 2 will fail.'],
  ['def f(): return 1\ndef g():\n  return 2\nprint(g())', 'Line 3 will return `2` from `g`.'],
  ['def f(a):\n  return a\nx = f(1) + f(2)', 'Line 2 will return `1` from `f`.'],
])('%j says %j', async (source, sentence) => {
  expect(await told(source)).toContain(sentence);
});
