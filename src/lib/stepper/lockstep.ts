import type { Trace } from '$lib/python/trace';

/** Several runs on the same inputs, as one sequence of steps. */
export interface Lockstep {
  last: number;
  /** The steps at which all are about to read the same input, and the last. */
  meetings: { step: number }[];
  /** Each run's own step. */
  at(step: number): number[];
}

/** Each run goes on a line at a time, and waits for the others wherever it reads an input. */
export function alignTraces(traces: readonly Trace[]): Lockstep {
  const reads = traces.map((trace) =>
    trace.console().flatMap(({ kind, step }) => (kind === 'input' ? [step] : [])),
  );
  const count = Math.max(0, ...reads.map(({ length }) => length));
  let latest = { step: 0, own: traces.map(() => 0) };
  const start = latest;
  const meetings = Array.from({ length: count + 1 }, (_, index) => {
    const own = traces.map(({ last }, run) => reads[run][index] ?? last);
    const longest = Math.max(0, ...own.map((step, run) => step - latest.own[run]));
    return (latest = { step: latest.step + longest, own });
  });

  return {
    last: latest.step,
    meetings,
    at(step) {
      const index = meetings.findIndex((meeting) => meeting.step >= step);
      const [from, to] = [meetings[index - 1] ?? start, meetings[index]];
      return from.own.map((own, run) => Math.min(own + step - from.step, to.own[run]));
    },
  };
}

/** Should the runs disagree, the one to follow: the furthest, of those that wait if any does. */
export function leadOf(traces: readonly Trace[]): number {
  const waiting = traces.filter(({ ending }) => ending.kind === 'input');
  const [lead] = (waiting.length > 0 ? waiting : traces).toSorted(
    (a, b) => b.output().length - a.output().length,
  );
  return traces.indexOf(lead);
}
