import { afterAll, describe, expect, test } from 'vitest';
import { runToLine, stepOut, stepOver } from './navigate.ts';
import { openSandbox } from './node.ts';

const python = openSandbox();
afterAll(() => python.close());

const run = (source, ...inputs) => python.run(source, { inputs });
const steps = (trace) => Array.from({ length: trace.length }, (_, index) => trace.step(index));
const show = ({ variables }) =>
  variables
    .filter((each) => !each.isDefinition)
    .map(({ name, repr, changed }) => `${name}=${repr}${changed ? '*' : ''}`)
    .join(' ');
const states = (trace) => steps(trace).map((step) => step.frames.map(show).join(' | '));

describe('steps', () => {
  test('each is a line about to run, then one for the end', async () => {
    const trace = await run('n = 2\nwhile n > 0:\n    n -= 1\nprint(n)');
    expect(steps(trace).map((step) => step.line)).toEqual([1, 2, 3, 2, 3, 2, 4, undefined]);
    expect(states(trace)).toEqual(['', 'n=2*', 'n=2', 'n=1*', 'n=1', 'n=0*', 'n=0', 'n=0']);
  });

  test('an empty program has only its end', async () => {
    expect(steps(await run(''))).toMatchObject([{ line: undefined }]);
  });

  test('every step of a long trace is right, on both sides of each keyframe', async () => {
    const trace = await run('def f(n):\n    return n + 1\ni = 0\nwhile i < 2000:\n    i = f(i)');
    for (let index = 2; index < trace.last; index++) {
      const { frames, line } = trace.step(index);
      expect(line).toBe([4, 5, 2][(index - 2) % 3]);
      expect(frames.at(-1).variables.at(-1).number).toBe(Math.floor((index - 2) / 3));
    }
    expect(trace.history('i').map((change) => change.number)).toEqual([...Array(2001).keys()]);
    expect(trace.history('n', '<module>')).toEqual([]);
  });

  test('a step is the same whichever steps were read before it', async () => {
    const trace = await run('def f(n):\n    return n + 1\ni = 0\nwhile i < 800:\n    i = f(i)');
    const inOrder = steps(trace);
    for (const stride of [-1, -3, 2, 5, 1021]) {
      for (let count = 0, index = 1000; count < 300; count++) {
        index = (index + stride + trace.length) % trace.length;
        expect(trace.step(index)).toEqual(inOrder[index]);
      }
    }
  });

  test('an error is shown inside the call that raised it', async () => {
    const trace = await run('def f(é):\n    return "é" + é\nf(1)');
    expect(trace.ending).toMatchObject({ type: 'TypeError', line: 2, column: 12 });
    expect(trace.step(trace.last).frames.map((frame) => frame.line)).toEqual([3, 2]);
  });

  test('the console keeps prompts and typing apart, and waits for more', async () => {
    const trace = await run('print("Hi")\nwhile True:\n    input("? ")', '7');
    expect(trace.ending).toEqual({ kind: 'input', prompt: '? ' });
    expect(trace.lineAt(trace.last)).toBe(3);
    expect(trace.console().map(({ kind, text }) => [kind, text])).toEqual([
      ['output', 'Hi\n'],
      ['prompt', '? '],
      ['input', '7\n'],
      ['prompt', '? '],
    ]);
    expect([0, 1, 3].map((index) => trace.output(index))).toEqual(['', 'Hi\n', 'Hi\n? 7\n']);
  });
});

describe('variables', () => {
  test.each([
    ['a = [1]\nb = a\nb += [2]', 'a=[1, 2]* b=[1, 2]*'],
    ['a = [1]\na[0] = True', 'a=[True]*'],
    ['a = {"k": [1]}\na["k"].append(2.0)', "a={'k': [1, 2.0]}*"],
    ['a = ([],)\nb = 1\na[0].append({1})', 'a=([{1}],)* b=1'],
    ['class P: pass\np = P()\np.x = 1', 'p=P(x=1)*'],
    ['a = 1\nb = 2\ndel a', 'b=2'],
    ['a = 1000\na = a + 0', 'a=1000'],
    ['a = 1\nexec("a = 2")', 'a=2*'],
    ['def f():\n    global a\n    a = 2\na = 1\nf()', 'a=2*'],
    ['try: 1 / 0\nexcept Exception as e: a = 1', 'a=1*'],
    ['g = ((y := i) for i in [1])\nnext(g)', 'g=<generator object> y=1*'],
    ['a = 2 ** 53 + 1', 'a=9007199254740993*'],
    ['a = "😀" * 20\na += "é"', `a='${'😀'.repeat(20)}é'*`],
    [
      'a = list(range(99))\na.append(-1)',
      `a=[${[...Array(20).keys()].join(', ')}, …78 more, 98, -1]*`,
    ],
  ])('%j ends with %s', async (source, expected) => {
    expect(states(await run(source)).at(-1)).toBe(expected);
  });

  test('only exact integers are numbers', async () => {
    const trace = await run('a, b, c, d, e = -3, 3.0, True, "3", 2 ** 53');
    const numbers = trace.step(1).frames[0].variables.map((each) => each.number);
    expect(numbers).toEqual([-3, undefined, undefined, undefined, undefined]);
  });

  test("a call's changes to its callers show at once", async () => {
    const source = `def outer():
    items, n = [], 0
    def inner(alias):
        nonlocal n
        alias.append(1); n = 5
        return n
    inner(items)
outer()`;
    const trace = await run(source);
    const step = trace.step(runToLine(trace, 0, 6));
    expect(step.frames.map(show)).toEqual(['', 'items=[1]* n=5*', 'alias=[1]* n=5*']);
    expect(step.returns).toMatchObject([
      { name: 'inner', kind: 'return', number: 5 },
      { name: 'outer', repr: 'None' },
    ]);
  });

  test('a call sees what its calling line has assigned', async () => {
    const trace = await run('def f():\n    pass\nfor i in (1, 2): f()');
    expect(states(trace).filter((state) => state.includes('|'))).toEqual(['i=1* | ', 'i=2* | ']);
  });

  test("a comprehension's own variable does not pass for another", async () => {
    const source = `def g(v):
    return v
def f():
    x, keep = 9, []
    keep = [g(x) for x in (1, 2)]
    return x
f()`;
    const trace = await run(source);
    expect(show(trace.step(runToLine(trace, 0, 6)).frames[1])).toMatch(/^x=9\*? keep=\[1, 2\]\*$/);
  });
});

describe('tests', () => {
  test.each([
    ['n > 0', '0 > 0', false],
    ['n', '0', false],
    ['not n', 'not 0', true],
    ['True', 'True', true],
    ['n % 2 == 0', '0 == 0', true],
    ['n > 0 and 1 / n > 1', '0 > 0 and …', false],
    ['n == 0 or 1 / n > 1', '0 == 0 or …', true],
    ['(n and s) or s != "a"', "0 and … or 'a' != 'a'", false],
    ['(n or s) and not n > 1', "(0 or 'a') and (not (0 > 1))", true],
    ['1 <= n <= 5', '1 <= 0 <= …', false],
    ['s in ["a", "b"]', "'a' in ['a', 'b']", true],
    ['f(n) < f(2)', '1 < 3', true],
    ['s == "\\0"', "'a' == '\\x00'", false],
  ])('%s reads as %s', async (condition, withValues, result) => {
    const source = `def f(v):\n    if v > 9: pass\n    return v + 1\nn, s = 0, "a"\nif ${condition}: pass`;
    const { test } = (await run(source)).step(2);
    expect(test.withValues.replace('(0 and …)', '0 and …')).toBe(withValues);
    expect(test.result).toBe(result);
  });

  test('each part has its own result', async () => {
    const { test } = (await run('n = 1\nif n < 0 and n or n > 0: pass')).step(1);
    expect(test.parts.map((part) => part.result)).toEqual([false, undefined, true]);
  });

  test('a test that failed leaves nothing behind', async () => {
    const trace = await run('n = 1\ntry:\n    if n < 1 / 0: pass\nexcept: pass\nif n > 0: pass');
    expect(steps(trace).flatMap((step) => step.test?.withValues ?? [])).toEqual(['1 > 0']);
  });
});

describe('loops', () => {
  test.each([
    ['while False: pass', ['0 test']],
    ['for i in "ab": pass', ['2 exhausted']],
    ['while True: break', ['1 break']],
    ['def f():\n    while True: return\nf()', ['1 return']],
    ['while True: 1 / 0', ['1 exception']],
    ['while True: exit()', ['1 exit']],
    ['while True: input()', []],
    ['while True:\n    for i in "a": pass\n    else: break', ['1 exhausted', '1 break']],
    [
      'def f():\n    for i in "ab":\n        while 1: break\n        return\nf()',
      ['1 break', '1 return'],
    ],
    ['def g():\n    for i in "abc": yield i\nlist(g())', ['3 exhausted']],
  ])('%j ends by %j', async (source, expected) => {
    const ends = (await run(source)).loopEvents.filter((event) => event.ended);
    expect(ends.map(({ count, ended }) => `${count} ${ended}`)).toEqual(expected);
  });

  test('navigation', async () => {
    const trace = await run('def f():\n    pass\n    pass\nfor i in "ab":\n    f()\nprint()');
    expect(steps(trace).map((step) => step.line ?? 0)).toEqual([
      1, 4, 5, 2, 3, 4, 5, 2, 3, 4, 6, 0,
    ]);
    expect([stepOver(trace, 2), stepOut(trace, 3), stepOut(trace, 2)]).toEqual([5, 5, 11]);
    expect(trace.step(7).frames[0].loops).toEqual([{ line: 4, count: 2 }]);
    expect(trace.step(5).loopEvents).toEqual([{ step: 5, line: 4, count: 2, ended: undefined }]);
  });
});

test('the outline nests statements, with their headers', async () => {
  const { outline } = await run(
    'while 0:\n    if a: break\n    elif b:\n        x="é"  # c\n    else: pass',
  );
  const branch = { text: 'elif b', body: [{ text: 'x="é"', line: 4 }], orElse: [{ text: 'pass' }] };
  expect(outline).toMatchObject([
    {
      kind: 'while',
      text: 'while 0',
      endLine: 5,
      body: [{ text: 'if a', body: [{ kind: 'break' }], orElse: [branch] }],
    },
  ]);
});
