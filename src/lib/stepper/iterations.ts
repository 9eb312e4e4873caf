import type { LoopEvent } from '$lib/python/step';
import type { Trace } from '$lib/python/trace';
import type { Place, Size } from './pile';

/** One loop of a trace: each iteration's start and each end. */
export interface Loop {
  line: number;
  events: LoopEvent[];
}

/** The lines of the loops that ran, in the order in which they first did. */
export function loopLines(trace: Trace): number[] {
  const lines = new Set<number>();
  for (const { line } of trace.loopEvents) lines.add(line);
  return [...lines];
}

/** The loop in which the pile first shrinks, or else the first to run. */
export function mainLoopLine(trace: Trace, pile?: Place, sizes: Size[] = []): number | undefined {
  const frames = sizes[1] ? trace.step(sizes[1].step - 1).frames : [];
  const loops = frames.find(({ name }) => name === pile?.frame)?.loops;
  return (loops?.at(-1) ?? trace.loopEvents[0])?.line;
}

export function followLoop(trace: Trace, line: number): Loop {
  return { line, events: trace.loopEvents.filter((event) => event.line === line) };
}
