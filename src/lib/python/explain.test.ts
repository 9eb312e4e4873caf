import { afterAll, expect, test } from 'vitest';
import { explainEnding } from './explain.ts';
import { openSandbox } from './node.ts';

const python = openSandbox();
afterAll(() => python.close());

async function explain(source, inputs = []) {
  return explainEnding(await python.run(source, { inputs, maxSteps: 2000 }));
}

test.each([
  ['while 1\n  pass', 'colon'],
  ['if x = 1: pass', '`==`'],
  ['print((1)', 'no partner'],
  ['print(1))', 'closing bracket'],
  ['print("a)', 'same one'],
  ['print "a"', 'in brackets'],
  ['print(“a”)', 'Curly'],
  ['break', 'inside a loop'],
  ['return', 'inside a `def`'],
  ['1 +', 'could not read'],
  ['if 1:\npass', 'indented further'],
  ['  pass', 'does not start a block'],
  ['if 1:\n    pass\n  pass', 'line up'],
  ['if 1:\n\tpass\n        pass', 'tabs'],
  ['random.random()', '`import random`'],
  ['Pile', 'called `Pile`'],
  ['def f():\n  n += 1\nf()', 'assigns to `n`'],
  ['int("$&")', "given `'$&'`"],
  ['float("x")', 'spells a number'],
  ['import random\nrandom.randint(1, 0)', 'upper end'],
  ['"a" + 1', 'joins text'],
  ['1 - print()', '`None`'],
  ['"5" > 0', 'was given text'],
  ['5 - "1"', 'was given text'],
  ['range(4 / 2)', '`//`'],
  ['max = 1\nmax(1, 2)', 'not a function'],
  ['for i in 3: pass', '`range(…)`'],
  ['input("Player", 1)', 'one piece'],
  ['def f(a): pass\nf()', 'give `f`'],
  ['1 // 0', 'by zero'],
  ['[][0]', 'no item'],
  ['{}["k"]', "`'k'`"],
  ['"".push', '`push`'],
  ['def f(): f()\nf()', 'calls itself'],
  ['import numpy', 'standard library'],
  ['open("x")', 'your files'],
])('the error in %j is explained', async (source, words) => {
  expect((await explain(source)).advice).toContain(words);
});

test.each([
  ['pile = 3\nwhile pile > 0:\n  print(pile)', 2, 'nothing in this loop changes `pile`'],
  ['a, b = 1, 2\nwhile a < b:\n  c = a + 1', 2, 'changes `a` or `b`'],
  ['def take(pile):\n  pile -= 1\npile = 3\nwhile pile:\n  take(pile)', 4, 'changes `pile`'],
  ['def f(n):\n  p = 1\n  while p <= n:\n    p * 2\nf(4)', 3, 'changes `p` or `n`'],
  ['n = 1\nwhile n:\n  for i in "a": break', 2, 'changes `n`'],
  ['while True:\n  try: pass\n  except: pass', 1, 'nothing in this loop breaks out'],
])('the endless loop in %j is named', async (source, line, words) => {
  expect(await explain(source)).toMatchObject({ line, advice: expect.stringContaining(words) });
});

test('a loop that keeps asking but cannot end is named while it waits', async () => {
  const source = 'pile = 3\nwhile pile > 0:\n  take = int(input())';
  expect((await explain(source, ['1', '1'])).advice).toContain('changes `pile`');
  expect(await explain(`${source}\n  pile -= take`, ['1', '1'])).toBeUndefined();
});

// Each of these ends, given more steps.
test.each([
  'while go: i += 1; go = i < 5000',
  'while go:\n  i += 1\n  if i > 5000: break',
  'while go:\n  i += 1\n  for j in "": pass\n  else:\n    if i > 5000: break',
  'while go:\n  i += 1\n  if i > 5000: exit()',
  'import sys\nwhile go:\n  i += 1\n  if i > 5000: sys.exit()',
  'def f():\n  global go\n  go = i < 5000\nwhile go: i += 1; f()',
  'def f():\n  if i > 5000: quit()\ng = f\nwhile go: i += 1; g()',
  'def f():\n  if i > 5000: quit()\nprint = f\nwhile go: i += 1; print()',
  'from sys import exit as abs\nwhile go:\n  i += 1\n  if i > 5000: abs()',
  'def f(i):\n  while go:\n    i += 1\n    if i > 5000: return\nf(0)',
  'while go: i += 1; globals()["go"] = i < 5000',
  'while go: i += 1; print(go := i < 5000)',
  'items = []\nwhile 5000 not in items: i += 1; items.append(i)',
  'items = []\nwhile len(items) < 5000: items.append(1)',
  'try:\n  while go: i += 1; 1 / (5000 - i)\nexcept ZeroDivisionError: pass',
  'def g():\n  while go: yield\nfor _ in g(): i += 1; go = i < 5000',
  'while go:\n  i += 1\n  match i < 5000:\n    case go: pass',
  'while go:\n  i += 1\n  assert i < 5000',
  'while go:\n  i += 1\n  1 / (5000 - i)',
  'items = [0] * 5000\nwhile True:\n  i += 1\n  items[i]',
])('%j is not called endless', async (loop) => {
  const source = `go, i = True, 0\n${loop}`;
  const { title, advice } = await explain(source);
  expect(title).toBe('Stopped at the limit of 2,000 steps');
  expect(advice).not.toContain('cannot end');
  expect((await python.run(source)).ending.kind).not.toBe('limit');
});

test('a runaway loop of unknown cause is described by what was seen', async () => {
  expect((await explain('p = 1\nwhile p < 9:\n  p *= 1')).advice).toBe(
    'The loop on line 2 had begun 1,000 iterations. Its condition, `p < 9`, was `1 < 9` in each of the last 100.',
  );
});
