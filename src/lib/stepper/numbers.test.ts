import { expect, test } from 'vitest';
import { traceOf } from '../../../tests/traces';
import { numbersIn } from './numbers';

const SET_UP = `from collections import defaultdict, deque
from fractions import Fraction
class Game:
    def __init__(self, **fields): vars(self).update(fields)
`;

test.each([
  ['-2.5', { x: -2.5 }],
  ['"7"', {}],
  [
    '{"pile": 9, "it\'s, a: 3": [4], 2: True}',
    { "x['pile']": 9, 'x["it\'s, a: 3"][0]': 4, 'len(x["it\'s, a: 3"])': 1 },
  ],
  ['Game(pile=9, name="(", inner=Game(n=2))', { 'x.pile': 9, 'x.inner.n': 2 }],
  ['[[], (5,), len, 6]', { 'len(x[0])': 0, 'x[1][0]': 5, 'x[3]': 6, 'len(x)': 4 }],
  ['["o"] * 99 + [8]', { 'x[99]': 8, 'len(x)': 100 }],
  ['defaultdict(int, pile=3)', { "x['pile']": 3 }],
  ['deque([4])', { 'x[0]': 4, 'len(x)': 1 }],
  ['({1, 2}, {(3, 4): 5}, range(6), Fraction(1, 2))', {}],
])('the numbers in %s are named as Python names them', async (value, expected) => {
  const prints = Object.keys(expected).map((path) => `print(${path})\n`);
  const trace = await traceOf(`${SET_UP}x = ${value}\n${prints.join('')}`);
  expect(Object.fromEntries(numbersIn('x', trace.history('x')[0].repr))).toEqual(expected);
  expect(trace.output().split('\n').filter(Boolean).map(Number)).toEqual(Object.values(expected));
});
