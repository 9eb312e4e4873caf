import type { Step } from '$lib/python/step';
import { blank } from '../blank';
import type { Blank, Pose } from '../exercise';
import { drawLoop, MISREADINGS, onStepper, testAt, valuesAt, type TracedLoop } from '../loop';
import { MOST_CHECKS } from '../programs/bank';

const NOT_OVER =
  'The condition in the row above is true, so the body runs and it is checked again.';
const OVER = 'The loop ended when its condition was false. Leave the rows after that empty.';

const valueOf = ({ frames }: Step, name: string): string =>
  frames[0].variables.find((variable) => variable.name === name)?.repr ?? '';

function valueBlank({ trace, checks }: TracedLoop, row: number, name: string): Blank {
  const [before, now, after] = [checks[row - 1], checks[row], checks.at(row + 1)];
  const changes = trace
    .history(name)
    .filter(({ step }) => before.index < step && step <= now.index);
  const setter = changes.length > 0 ? trace.step(changes[changes.length - 1].step - 1) : undefined;
  const otherwise = setter
    ? `Line ${setter.line} sets \`${name}\` in this iteration, at a moment when ${valuesAt(setter)}.`
    : `No line that runs in this iteration gives \`${name}\` a new value.`;

  // In the last iteration, a reader may stop as soon as the condition would be false.
  const words = now.test?.source.split(/\W+/) ?? [];
  const testChanged = Math.min(
    ...words
      .flatMap((word) => trace.history(word).map(({ step }) => step))
      .filter((step) => step > before.index),
  );
  return blank(
    `Row ${row + 1}, ${name}`,
    'integer',
    valueOf(now, name),
    [
      ['', NOT_OVER],
      !after && [valueOf(trace.step(testChanged), name), MISREADINGS['mid-body']],
      [valueOf(before, name), `That is the value from the row above. ${otherwise}`],
      after !== undefined && [
        valueOf(after, name),
        'That is its value one iteration later. A row holds the values when its condition is checked, before the body runs.',
      ],
    ],
    otherwise,
  );
}

function testBlank(step: Step, row: number): Blank {
  const again = `With this row’s values, the condition is \`${step.test?.withValues}\`.`;
  const slips: [string, string][] = [
    ['', 'Say whether the condition is true or false in this row.'],
  ];
  return blank(`Row ${row + 1}, the condition`, 'truth', `${step.test?.result}`, slips, again);
}

export const pose: Pose = async (dice, level) => {
  const loop = await drawLoop(dice, level, (each) => each.iterations > 0 && !each.isLeftByBreak);
  const { trace, checks, statement } = loop;
  const names = checks[0].frames[0].variables
    .map(({ name }) => name)
    .filter((name) => trace.source.includes(`    ${name} = `));

  const rows = Array.from({ length: MOST_CHECKS }, (_, row): (string | Blank)[] => {
    const step = checks.at(row);
    if (!step) {
      const spare = (name: string, reads: Blank['reads']): Blank =>
        blank(`Row ${row + 1}, ${name}`, reads, '', [], OVER);
      return [...names.map((name) => spare(name, 'integer')), spare('the condition', 'truth')];
    }
    const values = names.map((name) => (row ? valueBlank(loop, row, name) : valueOf(step, name)));
    return [...values, testBlank(step, row)];
  });
  const written = (step: Step): string =>
    [...names.map((name) => valueOf(step, name)), step.test?.result ? 'True' : 'False'].join(', ');

  return {
    prompt: `Fill in a row each time that line ${statement.line} is reached: the values then, and whether the condition is True or False. Leave spare rows empty.`,
    code: trace.source,
    task: {
      kind: 'table',
      columns: [...names, checks[0].test?.source].map((heading) => `\`${heading}\``),
      rows,
    },
    hints: [
      'To get from one row to the next, run the whole body once, line by line.',
      `In the second row, ${valuesAt(checks[1])}.`,
      `The condition is checked ${checks.length} times, and is false only the last time.`,
    ],
    answer: `${checks.map((step) => `(${written(step)})`).join(', ')}.`,
    solution: checks.map((step, row) => `Row ${row + 1}: ${valuesAt(step)}, so ${testAt(step)}.`),
    demonstration: onStepper(trace),
  };
};
