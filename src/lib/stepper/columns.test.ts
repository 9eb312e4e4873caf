import { expect, test } from 'vitest';
import { lesson, traceOf } from '../../../tests/traces';
import { chooseColumns } from './columns';
import { followLoop } from './iterations';

test.each([
  [lesson('toggle'), 4, [7, 3, 2, 1, 1], ['pile', 'player', 'take']],
  [lesson('never-changes'), 2, [], ['n']],
  ['g = {"marbles": 3, "turn": 1}\nwhile g["marbles"]:\n  g["marbles"] -= 1', 2, [], []],
])('the table has what changes and fits (%#)', async (source, line, inputs, columns) => {
  const trace = await traceOf(source, inputs, { maxSteps: 99 });
  expect(chooseColumns(trace, followLoop(trace, line))).toEqual(columns);
});
