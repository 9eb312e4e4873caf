import { openSandbox } from '$lib/python/node';
import { afterAll, describe, expect, test } from 'vitest';
import { batchNames, disagreement, readCorpus } from '../../../tests/corpus';
import { behavesDifferently, isNoticed, LESSONS, mutantsOf } from '../../../tests/mutants';
import { checkProgram } from './check';
import { readPartners } from './partners';

const sandbox = openSandbox();
afterAll(() => sandbox.close());

const labPrograms = readCorpus('lab-programs');
const everyNth = (items, n) => items.filter((_, index) => index % n === 0);

async function textOf(name) {
  const program = [...labPrograms, ...batchNames().flatMap(readCorpus)].find(
    (p) => p.name === name,
  );
  return (await sandbox.decode(program.bytes)).text;
}

describe('labelled programs', () => {
  // `npm run bench -- checker` runs them all, and every mutant.
  const further = batchNames()
    .flatMap(readCorpus)
    .filter(({ pile }, index) => index % 4 === 0 || pile === 'unclear')
    .filter(({ name }) => name !== 'hangs-in-one-line');

  test.each([...labPrograms, ...further])('$name', async (labels) => {
    const source = await textOf(labels.name);
    const report = await checkProgram(sandbox, source);
    expect(disagreement(labels, report)).toBeUndefined();
    if (labels.partners) expect(readPartners(source)).toEqual(labels.partners);
    if (labels.witness) {
      const { game } = report.findings.find(({ code }) => code === labels.finding);
      expect(game.inputs.length).toBeLessThanOrEqual(1 + labels.witness.inputs.length);
    }
  });
});

describe.each(LESSONS)('$path', (lesson) => {
  test('passes', async () => {
    expect(isNoticed(lesson, await checkProgram(sandbox, lesson.source))).toBe(false);
  });

  test.each(everyNth(mutantsOf(lesson), 23))(
    'is told from its mutant $change',
    async ({ source }) => {
      const differs = await behavesDifferently(sandbox, lesson, source);
      expect(isNoticed(lesson, await checkProgram(sandbox, source))).toBe(differs);
    },
  );
});

test.each([
  ['limit-rounded-up.py', 'With 3 marbles, Player 1 was allowed to take 2.', 'n', 1],
  [
    'subtracts-rejected-move.py',
    'With 1 marble, Player 1 asked for -1 and was asked again, but the pile became 2.',
    'bag',
    2,
  ],
])('%s opens at the step where the pile goes wrong', async (name, sentence, variable, number) => {
  const source = await textOf(name);
  const { findings } = await checkProgram(sandbox, source);
  const { game } = findings.find((finding) => finding.sentence === sentence);
  const [top] = (await sandbox.run(source, game)).step(game.step).frames;
  expect(top.variables).toContainEqual(
    expect.objectContaining({ name: variable, number, changed: true }),
  );
});

test.each([
  ['accepts-zero.py', 'pile -= input_between'],
  ['computer-takes-zero.py', 'n -= m'],
])('%s opens just after the line that takes 0', async (name, line) => {
  const source = await textOf(name);
  const [{ game }] = (await checkProgram(sandbox, source)).findings;
  const lines = source.split('\n');
  const trace = await sandbox.run(source, game);
  expect(lines[trace.lineAt(game.step) - 2]).toContain(line);
});

test('a wrong winner opens just after it is announced', async () => {
  const source = await textOf('winner-reversed.py');
  const [{ game }] = (await checkProgram(sandbox, source)).findings;
  const trace = await sandbox.run(source, game);
  expect(trace.output(game.step)).toMatch(/Player 1 wins!\n$/);
  expect(trace.output(game.step - 1)).not.toMatch(/wins/);
});

test('the failing game of a program that uses chance can be replayed', async () => {
  const source = await textOf('computer-sometimes-over');
  const [{ game, sentence }] = (await checkProgram(sandbox, source)).findings;
  const [, take] = /the computer took (\d+)/.exec(sentence);
  expect((await sandbox.run(source, game)).output()).toContain(`Computer takes ${take}\n`);
});

test('checks the functions alone, in a file that starts a game on import', async () => {
  const right = await checkProgram(sandbox, await textOf('computer-lab-style.py'));
  expect(right.functions.map(({ verdict }) => verdict)).toEqual(['pass', 'pass', 'pass']);
  expect(right.answers).toHaveLength(128);
  expect(right.answers[99]).toEqual({ pile: 100, take: 37, shown: '37', quality: 'right' });

  const float = await checkProgram(sandbox, await textOf('float-pile.py'));
  expect(float.functions[1].sentence).toBe(
    'power_of_two_below(1) returned 1.0; it should return 1.',
  );
  const zero = await checkProgram(sandbox, await textOf('computer-takes-zero.py'));
  expect(zero.answers[6]).toMatchObject({ pile: 7, take: 0, quality: 'illegal' });
});

test('a function that the game does not use, or with other parameters, fails no stage', async () => {
  const extra = 'def optimal_move(n):\n    return 0\ndef input_between(low, high):\n    pass\n';
  const report = await checkProgram(sandbox, extra + LESSONS[0].source);
  expect(report.findings).toEqual([]);
  expect(report.functions.map(({ verdict }) => verdict)).toEqual(['unclear', 'fail']);
});

test.each([
  ['an ending it cannot read', LESSONS[1].source.replace('wins!', 'zorps!'), 'zorps!”'],
  [
    'a question of what to leave',
    LESSONS[1].source.replace('want to take', 'want to leave').replace('pile - take', 'take'),
    'want to leave?”. It can only answer with how many marbles to take',
  ],
  ['a library that is not here', `import colorama\n${LESSONS[1].source}`, 'colorama'],
  [
    'a question it cannot get past',
    `while hash(input("Password: ")) != 7: pass\n${LESSONS[1].source}`,
    'Password',
  ],
])('says unclear, and where, for %s', async (_, source, where) => {
  const { stages, findings } = await checkProgram(sandbox, source);
  expect(stages.pile).toMatchObject({
    verdict: 'unclear',
    sentence: expect.stringContaining(where),
  });
  expect(findings).toEqual([]);
});

test('reads a flood of output, and still finds the winner', async () => {
  const flood = 'print("You win, " * 20_000, "\\nyou lose 1 2" * 20_000)\n';
  const { stages } = await checkProgram(sandbox, flood + LESSONS[1].source);
  expect(stages.pile.verdict).toBe('pass');
});

test('can be aborted', async () => {
  const aborter = new AbortController();
  const checking = checkProgram(sandbox, LESSONS[4].source, aborter.signal);
  aborter.abort(new Error('enough'));
  await expect(checking).rejects.toThrow('enough');
});
