import type { Step, Variable } from '$lib/python/step';
import type { Trace } from '$lib/python/trace';
import type { Loop } from './iterations';
import { spread } from './search';

/** The characters that a row of the table has for its variables and its condition. */
const ROW_WIDTH = 36;
const SAMPLES = 12;

/** A variable as the running call sees it. */
export function lookUp({ frames }: Step, name: string): Variable | undefined {
  const visible = [...frames[frames.length - 1].variables, ...frames[0].variables];
  return visible.find((variable) => variable.name === name);
}

/** In characters. */
export function columnWidth(name: string): number {
  return Math.max(4, Math.min(9, name.length)) + 1.5;
}

/** The variables that change from one iteration to the next, as many as fit. */
export function chooseColumns(trace: Trace, { line, events }: Loop): string[] {
  const steps = spread(events.length - 1, SAMPLES).map((at) => trace.step(events[at].step));
  const tested = trace.recording.conditions[line]?.source.split(/[^\p{L}\d_]+/u) ?? [];
  const own = steps.flatMap(({ frames }) => frames[frames.length - 1].variables);

  const values = (name: string): (Variable | undefined)[] => steps.map((at) => lookUp(at, name));
  const isData = (name: string): boolean =>
    values(name).some((each) => each?.isDefinition === false);
  const varies = (name: string): boolean => new Set(values(name).map((v) => v?.repr)).size > 1;
  const isShort = (name: string): boolean => values(name).every((v) => !v || v.repr.length < 20);

  const names = [...new Set([...tested, ...own.map(({ name }) => name)])]
    .filter(isData)
    .filter(isShort);
  const [first = names.find((name) => tested.includes(name)), ...others] = names.filter(varies);

  const tests = steps.map(({ test }) => `${test?.withValues} → False`.length);
  let room = ROW_WIDTH - Math.max(...tests) - columnWidth(first ?? '');
  return first ? [first, ...others.filter((name) => (room -= columnWidth(name)) >= 0)] : [];
}
