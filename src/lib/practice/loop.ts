// What the skills that predict and trace a loop share.
import type { Statement } from '$lib/python/recording';
import type { Step } from '$lib/python/step';
import type { Trace } from '$lib/python/trace';
import { allOf } from '$lib/ui/lists';
import type { Level } from './catalogue';
import type { Dice } from './dice';
import type { Demonstration } from './exercise';
import type { Loop, Misreading } from './programs/bank';

const BANKS = {
  1: () => import('virtual:loops/1'),
  2: () => import('virtual:loops/2'),
  3: () => import('virtual:loops/3'),
};

export const MISREADINGS: Record<Misreading, string> = {
  'mid-body':
    'You stopped the loop in mid-body. The condition is checked only at the top, so a body that has begun runs to its end.',
  boundary:
    'Look again at the condition when its two sides are equal: `<` and `>` are then false, while `<=` and `>=` are true.',
  'and-or':
    'You mixed up `and`, which needs both parts to be true, and `or`, which needs only one.',
  'late-break': 'You finished the body after `break`. It leaves the loop at once.',
  swapped:
    'You ran the body’s lines in the wrong order. Each uses the values as they are when it is reached.',
  extra:
    'You ran the body after the condition was false. The condition comes first, and a false one skips the body.',
  once: 'You ran the body only once, as if `while` were `if`. After the body, Python goes back to the condition.',
};

export const TRACE_BY_HAND =
  'Write down the variables each time that the `while` line is reached, then work out the condition with those values.';

export interface TracedLoop extends Pick<Loop, 'misreadings'> {
  trace: Trace;
  statement: Statement;
  /** Each step at the `while` line. */
  checks: Step[];
  iterations: number;
  isLeftByBreak: boolean;
}

function follow(trace: Trace, { misreadings }: Loop): TracedLoop {
  const [statement] = trace.outline.filter(({ kind }) => kind === 'while');
  const [{ count, ended }] = trace.loopEvents.slice(-1);
  const checks = stepsOf(trace).filter(({ line }) => line === statement.line);
  return {
    trace,
    statement,
    checks,
    misreadings,
    iterations: count,
    isLeftByBreak: ended === 'break',
  };
}

export async function drawLoop(
  dice: Dice,
  level: Level,
  willDo: (loop: TracedLoop) => boolean = () => true,
): Promise<TracedLoop> {
  const [{ default: loops }, { Trace }] = await Promise.all([
    BANKS[level](),
    import('$lib/python/trace'),
  ]);
  return dice.until(() => {
    const loop = dice.pick(loops);
    return follow(new Trace(loop.recording), loop);
  }, willDo);
}

/** Each step that runs a line. */
export function stepsOf(trace: Trace): Step[] {
  return Array.from({ length: trace.last }, (_, index) => trace.step(index));
}

/** "`n` is 3 and `total` is 7" */
export function valuesAt({ frames }: Step): string {
  return allOf(frames[0].variables.map(({ name, repr }) => `\`${name}\` is ${repr}`));
}

/** "`3 > 0` is true" */
export function testAt({ test }: Step): string {
  return `\`${test?.withValues}\` is ${test?.result}`;
}

/** Each check of the condition, and why the loop ended. */
export function loopWorking({ trace, checks, iterations, isLeftByBreak }: TracedLoop): string[] {
  const count = `${iterations} ${iterations === 1 ? 'iteration' : 'iterations'}`;
  if (!isLeftByBreak) {
    return [
      `At the \`while\` line, ${allOf(checks.map(testAt))}. So the loop ends after ${count}.`,
    ];
  }
  const exits = stepsOf(trace).filter(({ test, line }) => test && line !== checks[0].line);
  return [
    `At the \`if\`, ${allOf(exits.map(testAt))}. So \`break\` ends the loop in iteration ${iterations}.`,
  ];
}

export function onStepper({ recording }: Trace, step = 0): Demonstration {
  return { kind: 'trace', recording, step };
}
