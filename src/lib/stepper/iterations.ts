import type { LoopEvent, Step, Variable } from '$lib/python/step';
import type { Trace } from '$lib/python/trace';
import type { Place, Size } from './pile';
import { spread } from './search';

/** One loop of a trace: each iteration's start and each end, and what changes between them. */
export interface Loop {
  line: number;
  events: LoopEvent[];
  columns: string[];
}

/** The characters that a row of the table has for its variables and its condition. */
const ROW_WIDTH = 36;
const SAMPLES = 12;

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

/** A variable as the running call sees it. */
export function lookUp({ frames }: Step, name: string): Variable | undefined {
  const visible = [...frames[frames.length - 1].variables, ...frames[0].variables];
  return visible.find((variable) => variable.name === name);
}

/** In characters. */
export function columnWidth(name: string): number {
  return Math.max(4, Math.min(9, name.length)) + 1.5;
}

export function followLoop(trace: Trace, line: number): Loop {
  const events = trace.loopEvents.filter((event) => event.line === line);
  const steps = spread(events.length - 1, SAMPLES).map((at) => trace.step(events[at].step));
  const tested = trace.recording.conditions[line]?.source.split(/[^\p{L}\d_]+/u) ?? [];
  const own = steps.flatMap(({ frames }) => frames[frames.length - 1].variables);

  const values = (name: string): (Variable | undefined)[] => steps.map((at) => lookUp(at, name));
  const isData = (name: string): boolean =>
    values(name).some((each) => each?.isDefinition === false);
  const varies = (name: string): boolean => new Set(values(name).map((v) => v?.repr)).size > 1;
  const isShort = (name: string): boolean => values(name).every((v) => !v || v.repr.length < 20);

  const changing = [...new Set(own.map(({ name }) => name))].filter(varies).filter(isShort);
  const names = new Set([...tested.filter(varies), ...changing]);
  const [first = tested.find(isData), ...others] = [...names].filter(isData);

  const tests = steps.map(({ test }) => `${test?.withValues} → False`.length);
  let room = ROW_WIDTH - Math.max(...tests) - columnWidth(first ?? '');
  const columns = first
    ? [first, ...others.filter((name) => (room -= columnWidth(name)) >= 0)]
    : [];
  return { line, events, columns };
}
