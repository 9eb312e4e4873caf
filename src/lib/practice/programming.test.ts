import { summarise } from '$lib/python/summary';
import { Trace } from '$lib/python/trace';
import { describe, expect, test } from 'vitest';
import { record } from '../../../tools/python/record.ts';
import { PUZZLES } from '../../../tools/practice/puzzle-families.ts';
import { LEVELS, skillsOn } from './catalogue';
import { Dice } from './dice';
import { makeExercise } from './generate';
import { blanksOf, judgeBlanks } from './judge-blanks';
import { judgeOrder } from './judge-order';
import { sourceOf } from './programs/arrangement';

function sample(skill, count) {
  const seeds = [...Array(count).keys()];
  return Promise.all(
    LEVELS.flatMap((level) => seeds.map((seed) => makeExercise(skill, seed, level))),
  );
}

async function run(source, inputs = []) {
  return summarise(new Trace(await record(source, { inputs: inputs.map(String), maxSteps: 1500 })));
}

const judgeOne = ({ task }, typed) =>
  judgeBlanks(task.blanks, { [task.blanks[0].label]: `${typed}` });

describe('marking agrees with a fresh run', () => {
  test('predict-output', async () => {
    for (const exercise of await sample('predict-output', 12)) {
      const { lines } = await run(exercise.code);
      expect(judgeOne(exercise, lines.join(',  ').toUpperCase()).outcome).toBe('right');
      expect(judgeOne(exercise, [0, ...lines].join(' ')).outcome).toBe('wrong');
    }
  });

  test('count-iterations', async () => {
    for (const exercise of await sample('count-iterations', 12)) {
      const times = (await run(exercise.code)).timesRun[/line (\d+)/.exec(exercise.prompt)[1]];
      expect(judgeOne(exercise, times).outcome).toBe('right');
      expect(judgeOne(exercise, times + 1).outcome).toBe('wrong');
    }
  });

  test('next-line, whose prompt leaves one answer', async () => {
    for (const { code, prompt, task } of await sample('next-line', 12)) {
      const trace = new Trace(await record(code));
      const next = [...Array(trace.last).keys()]
        .map((index) => trace.step(index))
        .filter(({ line }) => prompt.startsWith(`Line ${line} `))
        .filter(({ frames }) =>
          frames[0].variables.every(({ name, repr }) =>
            new RegExp(`${name}\` is ${repr}\\b`).test(prompt),
          ),
        )
        .map(({ index }) => `${trace.lineAt(index + 1)}`);
      expect([...new Set(next)]).toEqual([task.blanks[0].right]);
    }
  });

  test('trace-table, against a program that prints its own table', async () => {
    for (const { code, task } of await sample('trace-table', 12)) {
      const columns = task.columns.map((heading) => heading.replaceAll('`', ''));
      const printing = code
        .replace('while ', `while not print("row", ${columns.join()}) and (`)
        .replace(/(while .*):/, '$1):');
      const rows = (await run(printing)).lines
        .filter((line) => line.startsWith('row'))
        .map((line) => line.split(' ').slice(1));
      const typed = {};
      rows.forEach((row, at) =>
        row.forEach((value, column) => {
          const cell = task.rows[at][column];
          if (typeof cell === 'string') expect(cell).toBe(value);
          else typed[cell.label] = value;
        }),
      );
      expect(judgeBlanks(blanksOf(task), typed).outcome).toBe('right');
      for (const { label, reads } of blanksOf(task)) {
        const other = reads === 'truth' ? (typed[label] === 'True' ? 'f' : 't') : '99';
        expect(judgeBlanks(blanksOf(task), { ...typed, [label]: other })).toMatchObject({
          outcome: 'wrong',
          about: label,
        });
      }
    }
  });
});

test('stopping in mid-body is named', async () => {
  const exercises = (await sample('predict-output', 60)).filter(
    ({ code }) => code.includes('3 - player\nprint(player, pile)') && !code.includes('break'),
  );
  expect(exercises.length).toBeGreaterThan(0);
  for (const exercise of exercises) {
    const [player, pile] = exercise.task.blanks[0].right.split(' ');
    expect(judgeOne(exercise, `${3 - player} ${pile}`).feedback).toContain('mid-body');
  }
});

test('a fault never quotes the same output as wrong and as right', async () => {
  for (const { prompt } of await sample('find-bug', 60))
    expect(prompt).not.toMatch(/prints (`.*?`) but should print \1/);
});

describe('programs that read a number', () => {
  /** The bank's own tries, and numbers that it never tried. */
  const TRIES = [11, 8, 1, 13, 14, 31, 64, 2, 3, 4, 5, 6, 7, 9, 10, 12, 15, 16, 23, 27].map((n) => [
    n,
  ]);
  const puzzleFor = (prompt) =>
    Object.values(PUZZLES)
      .flat()
      .find(({ goal }) => prompt.includes(`${goal}.`));

  async function behavesRight(source, puzzle) {
    for (const inputs of puzzle.tries ?? TRIES) {
      const [got, wanted] = [await run(source, inputs), await run(puzzle.source, inputs)];
      const printed = ({ lines, typed }) =>
        lines.filter((_, at) => typed.every(({ line }) => line !== at));
      if (got.ending.kind !== 'done' || `${printed(got)}` !== `${printed(wanted)}`) return false;
    }
    return true;
  }

  test('find-bug: only the right change fixes the program', async () => {
    for (const { prompt, code, task } of await sample('find-bug', 4)) {
      const lines = code.split('\n');
      expect(await behavesRight(code, puzzleFor(prompt))).toBe(false);
      expect(task.choices.length).toBeGreaterThan(2);
      for (const { label, right } of task.choices) {
        const at = /line (\d+)/.exec(label)[1] - 1;
        const text = label.startsWith('Change')
          ? lines[at].replace(/\S.*/, label.split('`')[1])
          : label.endsWith('more')
            ? `    ${lines[at]}`
            : lines[at].slice(4);
        expect(await behavesRight(lines.with(at, text).join('\n'), puzzleFor(prompt)), label).toBe(
          right,
        );
      }
    }
  });

  test('order-lines: an arrangement is accepted exactly when it behaves right', async () => {
    const dice = new Dice('arrangements');
    let accepted = 0;
    for (const { prompt, task } of await sample('order-lines', 2)) {
      const rights = Object.keys(task.faults)
        .filter((key) => !task.faults[key])
        .map((key) => key.match(/../g).map(([line, depth]) => ({ line: +line, depth: +depth })));
      const wider = rights[0].map(({ line, depth }) => ({ line, depth: 2 * depth }));
      const nearMisses = Array.from({ length: 12 }, () => {
        const placed = [...dice.pick(rights)];
        const [{ line }] = placed.splice(dice.between(0, placed.length - 1), 1);
        return placed.toSpliced(dice.between(0, placed.length), 0, {
          line,
          depth: dice.between(0, 2),
        });
      });
      for (const placed of [...rights, wider, ...nearMisses]) {
        const source = sourceOf(task.given, task.lines, placed);
        const { outcome, feedback } = judgeOrder(task, placed);
        expect(feedback).toMatch(/\.$/);
        expect(outcome === 'right', source).toBe(await behavesRight(source, puzzleFor(prompt)));
      }
      accepted += rights.length;
    }
    expect(accepted).toBeGreaterThan(6);
  });
});

test('a loop’s condition is never called a test', async () => {
  for (const skill of skillsOn('programming')) {
    for (const level of LEVELS) {
      for (let seed = 0; seed < 10; seed++) {
        const { prompt, task, hints, solution } = await makeExercise(skill, seed, level);
        expect(JSON.stringify([prompt, task, hints, solution])).not.toMatch(/\btests?\b/i);
      }
    }
  }
});
