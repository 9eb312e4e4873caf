import { blank } from '../blank';
import type { Pose } from '../exercise';
import { drawLoop, loopWorking, MISREADINGS, onStepper, testAt, TRACE_BY_HAND } from '../loop';

export const pose: Pose = async (dice, level) => {
  const loop = await drawLoop(dice, level);
  const { trace, statement, checks, iterations, isLeftByBreak } = loop;
  const first = statement.body[0].line;
  const misread = loop.misreadings
    .filter(({ kind }) => kind !== 'swapped')
    .map(({ kind, iterations }): [number, string] => [iterations, MISREADINGS[kind]]);
  const answer = blank(
    'Iterations',
    'integer',
    iterations,
    [
      iterations === 0 && [1, MISREADINGS.extra],
      ...misread,
      !isLeftByBreak && [
        iterations + 1,
        'You counted the checks of the condition. The last is false, and begins no iteration.',
      ],
      [
        iterations - 1,
        isLeftByBreak
          ? 'The iteration that reaches `break` has begun, so it counts.'
          : 'The iteration that makes the condition false counts too: Python notices only at the next check.',
      ],
    ],
    'Count one iteration each time that the condition is true.',
  );
  return {
    prompt: `How many iterations does this loop make? That is, how many times does line ${first} run?`,
    code: trace.source,
    task: { kind: 'blanks', blanks: [answer] },
    hints: [TRACE_BY_HAND, `At the first check, ${testAt(checks[0])}.`],
    answer: `${iterations}.`,
    solution: loopWorking(loop),
    demonstration: onStepper(trace),
  };
};
