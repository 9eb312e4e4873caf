import { expect, test } from 'vitest';
import { traceOf } from '../../../../tests/traces';
import { followPower, resultOf } from './landings';

test.each([
  ['p = 1\n while p <= n: p *= 3\n return p // 3', 'p', [1, 3, 9, 27], '9'],
  ['power = 1\n while power <= n: power *= 2\n return power / 2', 'power', [1, 2, 4, 8, 16], '8.0'],
  ['power = 0\n while power <= n: power *= 2', 'power', [0], undefined],
  ['power = 1\n pass', 'power', [1], 'None'],
  ['power = 1\n power = "two"\n return 1 / 0', 'power', [1], undefined],
  ['(', 'power', [], undefined],
])('an edit to %j is followed', async (body, name, values, result) => {
  const source = `def power_of_two_below(n):\n ${body}\npower_of_two_below(10)`;
  const trace = await traceOf(source, [], { maxSteps: 500 });
  const followed = followPower(trace);
  expect([followed.name, followed.landings.map(({ value }) => value)]).toEqual([name, values]);
  expect(resultOf(trace)?.repr).toBe(result);
});
