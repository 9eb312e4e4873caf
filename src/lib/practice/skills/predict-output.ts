import { blank } from '../blank';
import type { Pose } from '../exercise';
import { drawLoop, loopWorking, MISREADINGS, onStepper, TRACE_BY_HAND, valuesAt } from '../loop';
import { readOutput } from '../read';

export const pose: Pose = async (dice, level) => {
  const loop = await drawLoop(dice, level);
  const { trace, statement, checks } = loop;
  const lines = trace.output().trimEnd().split('\n');
  const read = (output: string[]): string => readOutput(output.join(' '));
  const answer = blank(
    'Output',
    'output',
    read(lines),
    [
      ...loop.misreadings.map(({ kind, output }): [string, string] => [
        read(output),
        MISREADINGS[kind],
      ]),
      lines.length > 1 && [
        read(lines.slice(0, -1)),
        `That is what the loop prints, but the program goes on to line ${statement.endLine + 1}.`,
      ],
    ],
    'Follow one line at a time, and note what each `print` shows when it is reached.',
  );
  const printed = lines.map((line) => `\`${line}\``).join(', then ');
  return {
    prompt: 'What does this program print? Give all of it in order, separated by spaces.',
    code: trace.source,
    task: { kind: 'blanks', blanks: [answer] },
    hints: [
      TRACE_BY_HAND,
      `The last time that the condition is checked, ${valuesAt(checks[checks.length - 1])}.`,
    ],
    answer: `\`${lines.join(' ')}\`.`,
    solution: [
      ...loopWorking(loop),
      `By then ${valuesAt(trace.step(trace.last))}. In all, the program prints ${printed}.`,
    ],
    demonstration: onStepper(trace),
  };
};
