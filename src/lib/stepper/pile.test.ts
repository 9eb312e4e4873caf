import { expect, test } from 'vitest';
import { readCorpus } from '../../../tests/corpus';
import { lesson, traceOf } from '../../../tests/traces';
import { findPile, pileSizes } from './pile';

const NO_GAME = ['missing-colon.py', 'missing-int.py'];

async function sizesIn(source, inputs) {
  const trace = await traceOf(source, inputs, { maxSteps: 5000 });
  const { pile } = findPile(trace);
  return pile && pileSizes(trace, pile).map(({ size }) => size);
}

test.each(readCorpus('lab-programs').filter(({ name }) => !NO_GAME.includes(name)))(
  'the pile of $name is found at the first prompt, and kept',
  async ({ name, bytes }) => {
    const source = new TextDecoder().decode(bytes);
    const setUp = name === 'names-first.py' ? ['Ann', 'Bo', 40] : [40];
    expect(await sizesIn(source, setUp)).toEqual([40]);
    expect((await sizesIn(source, [...setUp, 3, 2, 4])).slice(0, 2)).toEqual([40, 37]);
  },
);

test.each([
  ['a float', 'x = 9\nwhile x > 1:\n  t = x / 2\n  x -= t', [], [9, 4.5, 2.25, 1.125, 0.5625]],
  [
    'an argument',
    'def go(q):\n  if q: go(q - int(input()))\ngo(int(input()))',
    [9, 4, 2],
    [9, 5, 3],
  ],
  ['an accented name', 'é = int(input())\nwhile é:\n  é -= int(input())', [9, 4], [9, 5]],
  ['one that goes below 0', lesson('two-takes'), [1], [1, 0, -1]],
])('%s can be the pile', async (_, source, inputs, sizes) => {
  expect(await sizesIn(source, inputs)).toEqual(sizes);
});

const CLASS = `class Nim:
  def __init__(self, n):
    self.turn = 1
    self.left = n
  def take(self, k):
    self.left -= k
  def play(self):
    while self.left > 0:
      self.take(int(input()))
`;

test.each([
  [
    "g['n']",
    'g = {"turn": 1, "n": int(input())}\nwhile g["n"] > 0:\n  g["n"] -= int(input())\n  g["turn"] = 3 - g["turn"]',
  ],
  ['s[1]', 's = [1, int(input())]\nwhile s[1] > 0:\n  s[1] = s[1] - int(input())'],
  ['g.left', `${CLASS}g = Nim(int(input()))\nwhile g.left > 0:\n  g.take(int(input()))`],
  ['self.left', `${CLASS}Nim(int(input())).play()`],
  ['len(marbles)', 'marbles = ["o"] * int(input())\nwhile marbles:\n  del marbles[:int(input())]'],
])('%s is the pile from the first prompt on', async (path, source) => {
  expect(findPile(await traceOf(source, [40])).pile.path).toBe(path);
  expect(await sizesIn(source, [40])).toEqual([40]);
  expect(await sizesIn(source, [40, 3, 2, 17])).toEqual([40, 37, 35, 18]);
});

test.each([
  ['heaps = [3, 4, 5]\nwhile sum(heaps):\n  i = int(input())\n  heaps[i] -= int(input())', [0, 2]],
  [lesson('countdown'), [3]],
  [lesson('ask'), [7, 0, 4]],
  ['total = 0\nfor i in range(5):\n  total += i', []],
  ['guess = 0\nwhile guess != 5:\n  guess = int(input())', [16, 8, 4, 2, 5]],
])('%j has no pile, but offers its numbers', async (source, inputs) => {
  const { pile, numbers } = findPile(await traceOf(source, inputs));
  expect(pile).toBeUndefined();
  expect(numbers).not.toEqual([]);
});
