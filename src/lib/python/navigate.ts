import type { Trace } from './trace.ts';

// Each function gives the step to go to from step `from`, or an end of the trace if there is none.

function seek(trace: Trace, from: number, wanted: (index: number) => boolean): number {
  let index = from + 1;
  while (index < trace.last && !wanted(index)) index++;
  return Math.min(index, trace.last);
}

/** The next step that is not inside a call made by this line. */
export function stepOver(trace: Trace, from: number): number {
  return seek(trace, from, (index) => trace.depthAt(index) <= trace.depthAt(from));
}

/** The first step after the running call has returned. */
export function stepOut(trace: Trace, from: number): number {
  return seek(trace, from, (index) => trace.depthAt(index) < trace.depthAt(from));
}

/** The next time that `line` is about to run. */
export function runToLine(trace: Trace, from: number, line: number): number {
  return seek(trace, from, (index) => trace.lineAt(index) === line);
}
