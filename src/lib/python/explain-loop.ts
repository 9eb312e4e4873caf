import type { Frame, Variable } from './step.ts';
import type { Trace } from './trace.ts';

export interface LoopFinding {
  line: number;
  text: string;
}

/** Fewer iterations than this are no sign of a loop that has run away. */
const MANY_ITERATIONS = 100;
/** A number, text, truth value or None: nothing can change it in place. */
const IMMUTABLE = /^(-?\d|['"]|(True|False|None)$)/;

function lookUp(name: string, frame: Frame, frames: Frame[]): Variable | undefined {
  return [...frame.variables, ...frames[0].variables].find((each) => each.name === name);
}

/** The innermost loop under way whose condition is sure to stay true, and which has no other way out. */
export function endlessLoop(trace: Trace): LoopFinding | undefined {
  const { frames } = trace.step(trace.last);
  for (const frame of frames.toReversed()) {
    for (const { line, count } of frame.loops.toReversed()) {
      const names = trace.recording.sealedLoops[line];
      if (!names || count < 2) continue;
      if (!names.every((name) => IMMUTABLE.test(lookUp(name, frame, frames)?.repr ?? ''))) continue;
      const anyOf = new Intl.ListFormat('en-GB', { type: 'disjunction' });
      const changes = anyOf.format(names.map((name) => `\`${name}\``));
      if (names.length > 0) {
        return {
          line,
          text: `Its condition stays true, because nothing in this loop changes ${changes}.`,
        };
      }
      // A `while True` that keeps asking may be meant to go on for ever.
      if (trace.ending.kind === 'input') continue;
      return {
        line,
        text: 'Its condition is always true, and nothing in this loop breaks out of it.',
      };
    }
  }
  return undefined;
}

/** What was seen of the busiest loop under way. It claims nothing about what would come next. */
export function busiestLoop(trace: Trace): LoopFinding | undefined {
  const loops = trace.step(trace.last).frames.flatMap((frame) => frame.loops);
  const [busiest] = loops.toSorted((a, b) => b.count - a.count);
  if (!busiest || busiest.count < MANY_ITERATIONS) return undefined;

  const { line, count } = busiest;
  const starts = trace.loopEvents.filter((event) => event.line === line && !event.ended);
  const tests = starts.slice(-MANY_ITERATIONS).map(({ step }) => trace.step(step).test);
  const test = tests.at(-1);
  let text = `The loop on line ${line} had begun ${count.toLocaleString('en')} iterations.`;
  if (test && test.withValues !== test.source) {
    const same = tests.every((each) => each?.withValues === test.withValues);
    const when = same ? `in each of the last ${MANY_ITERATIONS}` : 'the last time';
    text += ` Its condition, \`${test.source}\`, was \`${test.withValues}\` ${when}.`;
  }
  return { line, text };
}
