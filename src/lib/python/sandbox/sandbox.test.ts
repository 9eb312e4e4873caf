import { afterAll, describe, expect, test } from 'vitest';
import { openSandbox } from '../node.ts';
import { Sandbox } from './sandbox.ts';

const python = openSandbox();
afterAll(() => python.close());

const output = async (source, options = {}) => (await python.run(source, options)).output();

describe('runs do not affect each other', () => {
  test.each([
    ['import builtins; builtins.abs = None', 'print(abs(-1))', '1\n'],
    ['import math; math.pi = 3', 'import math; print(math.pi > 3)', 'True\n'],
    ['import sys; sys.modules["json"] = None', 'import json; print(json.dumps(1))', '1\n'],
    ['import sys; sys.stdout = None; sys.setrecursionlimit(20)', 'print(1)', '1\n'],
    [
      'import random; random.Random.randint = 0',
      'import random; print(random.Random().randint(1, 1))',
      '1\n',
    ],
    ['f = open("a", "w"); f.write("x")', 'import os; print(os.listdir())', '[]\n'],
    [
      'import os; os.mkdir("/tmp/a"); os.chdir("/tmp/a")',
      'import os; print(os.listdir("/tmp"), os.listdir())',
      '[] []\n',
    ],
    [
      'open("/lib/python314.zip", "r+b").write(bytes(3000000))',
      'import csv; print(csv.QUOTE_ALL)',
      '1\n',
    ],
    [
      'import os; os.remove("/lib/python314.zip"); os.close(1)',
      'import shlex; print(shlex.quote("a"))',
      'a\n',
    ],
    ['import asyncio\nasync def f(): await asyncio.sleep(0)\nasyncio.run(f())', 'print(1)', '1\n'],
    ['import os; os._exit(0)', 'print(1)', '1\n'],
  ])('%s', async (vandal, witness, expected) => {
    await python.run(vandal);
    await new Promise((resolve) => setTimeout(resolve, 20));
    expect(await output(witness)).toBe(expected);
  });

  test('nor do thousands of runs of one program', async () => {
    const source = `import math, os
math.n = getattr(math, "n", 0) + 1
with open("log", "a") as f: f.write(input())
print(math.n, open("log").read())`;
    for (let n = 0; n < 2000; n++) {
      expect(await output(source, { inputs: [`${n}`] })).toBe(`${n}\n1 ${n}\n`);
    }
  });
});

test('a replay sees the same chance and the same times', async () => {
  const source = `import random, time, datetime, os
print(random.random(), random.Random().random(), os.urandom(4), {"a", "b", "c"})
random.seed()
print(random.random(), time.time(), time.perf_counter(), datetime.datetime.now())`;
  const options = { seed: 5, startedAt: 1e12 };
  expect(await output(source, options)).toBe(await output(source, options));
  expect(await output(source, options)).toContain('2001-09-');
  const draw = (seed) => output('import random; print(random.random())', { seed });
  expect(await draw(1)).toBe('0.13436424411240122\n');
  expect(await draw(2)).not.toBe(await draw(1));
});

test('sleeping moves the clock without waiting', async () => {
  const source = `import time
start = time.time()
time.sleep(3600)
while time.time() < start + 3602: pass
if __name__ == "__main__": exit(round(time.time() - start) - 3602 or "woke")`;
  expect(await output(source)).toBe('woke\n');
});

describe('limits', () => {
  test.each([
    ['while True:\n  try:\n    while True: pass\n  except: pass', 'steps'],
    ['while True:\n  try: print("x" * 5000)\n  except BaseException: continue', 'output'],
    ['print("x" * 10**7)', 'output'],
    ['a = [0] * 10**9', 'memory'],
    ['s = "x"\nwhile True: s += s', 'memory'],
    [`#${'é'.repeat(500_000)}`, 'source'],
  ])('case %# ends at its limit', async (source, limit) => {
    expect((await python.run(source, { maxSteps: 5000 })).ending).toEqual({ kind: 'limit', limit });
    expect(await output('print(1)')).toBe('1\n');
  });

  test('waiting for input cannot be caught', async () => {
    const trace = await python.run('while True:\n  try: input("? ")\n  except: print("no")');
    expect([trace.ending.kind, trace.output()]).toEqual(['input', '? ']);
  });

  test('recursion ends, however high its limit is set', async () => {
    const source =
      'import sys\nsys.setrecursionlimit(10**8)\ndef f(a):\n  a.append(1)\n  f(a)\nf([])';
    expect((await python.run(source)).ending).toMatchObject({ type: 'RecursionError' });
  });

  test('runaway recursion is blamed on the call', async () => {
    const trace = await python.run('def f():\n  f()\nf()');
    expect(trace.ending).toMatchObject({ type: 'RecursionError', line: 2 });
  });

  test('a loop that gets ever slower keeps its trace', async () => {
    const trace = await python.run('x = 3\nwhile True:\n  x = x * x', { maxSeconds: 4 });
    expect(
      trace
        .history('x')
        .slice(0, 3)
        .map(({ number }) => number),
    ).toEqual([3, 9, 81]);
  });

  test('files cannot fill the memory', async () => {
    const trace = await python.run('f = open("a", "w")\nwhile True: f.write("x" * 10**6)');
    expect(trace.ending).toMatchObject({ type: 'OSError' });
  });

  test('a line that never finishes is cut short, and shown', async () => {
    const trace = await python.run('print("a")\nn = 11\nsum(range(10**n))', { maxSeconds: 2 });
    expect(trace.ending).toEqual({ kind: 'limit', limit: 'time' });
    expect([trace.output(), trace.lineAt(trace.last)]).toEqual(['a\n', 3]);
  });

  test('stop ends waiting runs too, and not later ones', async () => {
    const pending = [python.run('sum(range(10**11))'), python.run('print(1)')];
    python.stop();
    const later = output('print(2)');
    for (const run of pending) expect((await run).ending.kind).toBe('stopped');
    expect(await later).toBe('2\n');
  });
});

describe('calling a function', () => {
  const source = `TWO = 2
def ask(prompt):
    return int(input(prompt))
while True:
    try: pile = ask("? ")
    except: pass
def double(n):
    while n == 0: pass
    return n * TWO`;

  test('gets past a game that starts on import', async () => {
    const calls = [[4], [0], [null], ['a']].map((args) => ({ args }));
    const results = await python.call(source, 'double', calls, { maxSteps: 100 });
    expect(results.map(({ value, trace }) => [value?.repr, trace.ending.kind])).toEqual([
      ['8', 'done'],
      [undefined, 'limit'],
      [undefined, 'error'],
      ["'aa'", 'done'],
    ]);
  });

  test('answers its questions', async () => {
    const [{ value, trace }] = await python.call(source, 'ask', [{ args: ['N? '], inputs: ['3'] }]);
    expect([value.number, trace.output()]).toEqual([3, 'N? 3\n']);
  });

  test('says when there is none', async () => {
    expect(await python.call(source, 'TWO', [{ args: [] }])).toBeUndefined();
    expect(await python.call('def f(:', 'f', [{ args: [] }])).toBeUndefined();
  });
});

test('files are decoded as Python decodes them', async () => {
  const decode = (text) => python.decode(Buffer.from(text, 'latin1'));
  expect(await decode('\xef\xbb\xbfa\r\nb\r\n')).toEqual({ text: 'a\nb\n' });
  expect(await decode('# coding: cp1252\n\x93')).toEqual({ text: '# coding: cp1252\n“' });
  expect(await decode('\n\n# \xe9\n')).toEqual({ error: expect.stringContaining('utf-8') });
});

const PROGRAM = '{"outline":[],"conditions":{},"sealedLoops":{}}';
const DONE = ['answer', '{"events":[],"ending":{"kind":"done"}}'];

async function endingAfter(program, replies) {
  const worker = new Sandbox(async (receive) => {
    const say = (messages) => setTimeout(() => messages.forEach(receive));
    say([['answer', 'null']]);
    return { post: ({ source }) => say(source ? [['answer', program]] : replies), kill() {} };
  });
  const { ending } = await worker.run('pass');
  worker.close();
  return ending;
}

test('a worker that talks sense is believed', async () => {
  expect(await endingAfter(PROGRAM, [DONE])).toEqual({ kind: 'done' });
});

test.each([
  [PROGRAM, ['events', '[-2,7,0,1]'], DONE],
  [PROGRAM, ['events', '[{}]'], DONE],
  ['{"outline":[1]}', DONE],
  [PROGRAM, ['answer', '{"events":[],"ending":{"kind":"won"}}']],
  [PROGRAM, ['events', '['], DONE],
  [PROGRAM, null, DONE],
  [PROGRAM, ['answer', 'null']],
])('a worker that talks nonsense has crashed: case %#', async (program, ...replies) => {
  expect(await endingAfter(program, replies)).toEqual({ kind: 'limit', limit: 'crash' });
});
