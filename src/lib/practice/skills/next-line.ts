import type { Step } from '$lib/python/step';
import { blank } from '../blank';
import type { Pose } from '../exercise';
import { drawLoop, MISREADINGS, onStepper, stepsOf, testAt, valuesAt } from '../loop';
import type { TracedLoop } from '../loop';

/** A step of the trace, and what decides the line after it. */
interface Moment {
  kind: 'true' | 'false' | 'break' | 'end-of-body' | 'mid-body';
  step: Step;
  why: string;
  slips: [line: number, feedback: string][];
}

function momentAt({ trace, statement }: TracedLoop, step: Step): Moment {
  const { line = 0, test } = step;
  const [top, afterLoop] = [statement.line, statement.endLine + 1];
  const endsBody = trace.lineAt(step.index + 1) === top;
  const backToTest = `At the end of the body Python always goes back to the condition on line ${top}, even if it will be false.`;

  if (test) {
    const result = test.result ? 'so the lines under it run' : 'so the lines under it are skipped';
    const why = `Here ${testAt(step)}, ${result}. ${endsBody ? backToTest : ''}`.trim();
    const misjudged = `Work out the condition with the values as they are now: is \`${test.withValues}\` true?`;
    const slips: Moment['slips'] = [[line + 1, misjudged]];
    if (line === top || endsBody) slips.push([afterLoop, endsBody ? backToTest : misjudged]);
    return { kind: `${test.result}`, step, why, slips };
  }
  if (trace.source.split('\n')[line - 1].trim() === 'break') {
    const slips: Moment['slips'] = [
      [line + 1, '`break` leaves the whole loop, not just the `if`.'],
      [top, '`break` does not go back to the condition. It leaves the loop at once.'],
    ];
    return { kind: 'break', step, why: '`break` jumps to the first line after the loop.', slips };
  }
  if (endsBody) {
    const slips: Moment['slips'] = [
      [
        afterLoop,
        'You left the loop without checking its condition. Only the `while` line can decide that.',
      ],
      [top + 1, 'You began another iteration without checking the condition first.'],
    ];
    return { kind: 'end-of-body', step, why: backToTest, slips };
  }
  const slips: Moment['slips'] = [
    [afterLoop, MISREADINGS['mid-body']],
    [top, 'The condition is checked only when the body has run to its end.'],
  ];
  if (trace.lineAt(step.index + 1) !== line + 1) {
    const skipped = 'The lines under `if` have run, so those under `else` are skipped.';
    slips.push([line + 1, skipped], [line + 2, skipped]);
    return { kind: 'mid-body', step, why: skipped, slips };
  }
  const why =
    'The body has not ended, and the condition is checked only at the top, so the body goes on.';
  return { kind: 'mid-body', step, why, slips };
}

/** Whether `else:` comes next or its block does is a matter of opinion, so it is not asked. */
function momentsOf(loop: TracedLoop): Moment[] {
  const { trace, statement } = loop;
  const lines = trace.source.split('\n');
  return stepsOf(trace)
    .filter(({ line = 0 }) => statement.line <= line && line <= statement.endLine)
    .filter(({ index }) => lines[(trace.lineAt(index + 1) ?? 0) - 2]?.trim() !== 'else:')
    .map((step) => momentAt(loop, step));
}

export const pose: Pose = async (dice, level) => {
  const loop = await drawLoop(dice, level);
  const { trace } = loop;
  const moments = momentsOf(loop);
  const kind = dice.pick([...new Set(moments.map((moment) => moment.kind))]);
  const alike = moments.filter((moment) => moment.kind === kind);
  // The traps lie in the last iteration.
  const { step, why, slips } = dice.pick(dice.oneIn(3) ? alike : alike.slice(-1));
  const next = trace.lineAt(step.index + 1) ?? 0;
  const otherwise = `Python does not go there from line ${step.line}.`;
  return {
    prompt: `Line ${step.line} is about to run, and ${valuesAt(step)}. Which line runs straight after it?`,
    code: trace.source,
    task: { kind: 'blanks', blanks: [blank('Line', 'integer', next, slips, otherwise)] },
    hints: [
      'Lines run from the top down. Only a condition, the end of a body or `break` sends Python elsewhere.',
      step.test
        ? `With these values the condition is \`${step.test.withValues}\`.`
        : 'The condition of a `while` is checked before each iteration, and at no other time.',
    ],
    answer: `Line ${next}.`,
    solution: [`${why} Line ${next} is next.`],
    demonstration: onStepper(trace, step.index),
  };
};
