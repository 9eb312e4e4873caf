import type { Value } from '$lib/python/step';
import type { Trace } from '$lib/python/trace';

export const FUNCTION = 'power_of_two_below';

/** A value that the function's loop reaches, from `step` on. */
export interface Landing {
  step: number;
  value: number;
}

/** The variable that changes most often in the call, whatever an edit has named it. */
export function followPower(trace: Trace): { name: string; landings: Landing[] } {
  const frames = trace.step(trace.last - 1).frames;
  const names = frames.find(({ name }) => name === FUNCTION)?.variables.map(({ name }) => name);
  const followed = ['power', ...(names ?? [])].map((name) => ({
    name,
    landings: trace
      .history(name, FUNCTION)
      .map(({ step, repr }) => ({ step, value: Number(repr) }))
      .filter(({ value }) => Number.isFinite(value)),
  }));
  const changing = followed.filter(({ landings }) => landings.length > 1);
  return changing.sort((a, b) => b.landings.length - a.landings.length).at(0) ?? followed[0];
}

/** What the call gave back, if it did. */
export function resultOf(trace: Trace): Value | undefined {
  return trace.ending.kind === 'done' ? trace.step(trace.last - 1).returns.at(-1) : undefined;
}
