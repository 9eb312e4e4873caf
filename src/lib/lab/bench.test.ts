import { expect, test, vi } from 'vitest';
import { checkProgram } from '$lib/checker/check';
import { python } from '$lib/stepper/python.svelte';
import { Bench } from './bench.svelte';

vi.mock('$lib/checker/check', () => ({ checkProgram: vi.fn() }));

test.each([
  [() => Promise.reject(new Error('offline')), /^Python could not be loaded/],
  [() => Promise.resolve(), /^The check broke down/],
])('a check that fails names what failed (%#)', async (ready, problem) => {
  vi.spyOn(console, 'error').mockImplementation(() => {});
  vi.spyOn(python, 'start').mockResolvedValue({ ready });
  vi.mocked(checkProgram).mockRejectedValue(new TypeError('a slip in the checker'));
  const bench = new Bench({ code: 'pass', keepVersion() {} });
  await bench.check();
  expect(bench.problem).toMatch(problem);
  expect(bench.task).toBeUndefined();
});
