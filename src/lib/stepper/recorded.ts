import { Trace } from '$lib/python/trace';
import type { Token } from '$lib/ui/highlight';
import programs from 'virtual:programs';
import { makeInputs, parseInputs } from './spelling';

// What has been fetched is kept, because a figure must have its run before it is first drawn.
const listings = new Map<string, Token[][]>();
const traces = new Map<string, Trace>();

const keyOf = (name: string, inputs: string[]): string => `${name} ${makeInputs(inputs)}`;

/** The first inputs that the build recorded for all these programs, or else for the first. */
export function firstInputs(names: string[]): string[] {
  const recorded = [...(programs.get(names[0])?.runs.keys() ?? [])];
  const shared = recorded.find((run) => names.every((name) => programs.get(name)?.runs.has(run)));
  return parseInputs(shared ?? recorded[0]);
}

/** Fetches these programs, and their runs on these inputs if the build recorded them. */
export async function fetchRecorded(names: string[], inputs: string[]): Promise<void> {
  await Promise.all(
    names.map(async (name) => {
      const program = programs.get(name);
      const [tokens, run] = await Promise.all([
        program?.tokens(),
        program?.runs.get(makeInputs(inputs))?.(),
      ]);
      if (tokens) listings.set(name, tokens.default);
      if (run) traces.set(keyOf(name, inputs), new Trace(run.default));
    }),
  );
}

export function recordedTraces(names: string[], inputs: string[]): Trace[] | undefined {
  const found = names.flatMap((name) => traces.get(keyOf(name, inputs)) ?? []);
  return found.length === names.length ? found : undefined;
}

/** The highlighting done at build time, if `source` is this program as written. */
export function tokensOf(name: string, source: string | undefined): Token[][] | undefined {
  return source === sourceOf(name) ? listings.get(name) : undefined;
}

export function sourceOf(name: string): string {
  return (listings.get(name) ?? []).map((line) => line.map(({ text }) => text).join('')).join('\n');
}
