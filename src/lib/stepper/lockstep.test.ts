import { expect, test } from 'vitest';
import { lesson, traceOf } from '../../../tests/traces';
import { alignTraces, leadOf } from './lockstep';

test.each([[[7, 3, 2, 1, 1]], [[7, 2, 2, 1, 1, 1]], [[7, 2]], [[0]], [[0, 1]], [['x']], [[]]])(
  'on %j each run shows all of its steps, and none reads ahead of the others',
  async (inputs) => {
    const traces = await Promise.all(
      ['nested', 'toggle', 'break'].map((name) => traceOf(lesson(name), inputs)),
    );
    const { at, last } = alignTraces(traces);
    const all = Array.from({ length: last + 1 }, (_, step) => at(step));
    traces.forEach((trace, run) => {
      expect([...new Set(all.map((own) => own[run]))]).toEqual([...Array(trace.length).keys()]);
    });
    for (const own of all) {
      const going = traces.flatMap((trace, run) =>
        own[run] < trace.last ? [trace.console(own[run])] : [],
      );
      const reads = going.map((runs) => runs.filter(({ kind }) => kind === 'input').length);
      expect(new Set(reads).size).toBeLessThanOrEqual(1);
    }
  },
);

test('the lead is a run that waits, however much another has printed', async () => {
  const sources = ['print("x" * 99)', 'input("?")', 'input("More?")', 'pass'];
  const traces = await Promise.all(sources.map((source) => traceOf(source)));
  expect(leadOf(traces)).toBe(2);
  expect(leadOf([traces[3], traces[0]])).toBe(1);
});
