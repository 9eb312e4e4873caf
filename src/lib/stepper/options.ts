import { fail, ok } from '$lib/engine/result';
import { integer, optional, type Option } from '$lib/options/option';
import { LIMITS } from '$lib/python/limits';
import programs from 'virtual:programs';
import { makeInputs, makeLabelled, parseInputs, parseLabelled, type Labelled } from './spelling';

const UNKNOWN = `The programs are: ${[...programs.keys()].join(', ')}.`;

export function programOption(about: string, fallback: string): Option<string> {
  return {
    about,
    fallback,
    parse: (name) => (programs.has(name) ? ok(name) : fail(UNKNOWN)),
    make: String,
  };
}

export function programsOption(about: string, fallback = ''): Option<Labelled[]> {
  return {
    about,
    fallback,
    parse(text) {
      const items = parseLabelled(text);
      return items.every(({ value }) => programs.has(value)) ? ok(items) : fail(UNKNOWN);
    },
    make: makeLabelled,
  };
}

export function codeOption(program: string): Option<string> {
  const about = `Edited code, to run in place of ${program}.`;
  return { about, fallback: '', parse: ok, make: String };
}

export const stepOption = integer('The step on show, counted from 0.', 0, 0, 10 * LIMITS.steps);

/** What the stepper and the lockstep share. */
export const runOptions = {
  inputs: optional<string[]>({
    about: 'What is typed, separated by commas. Without it, the first run that a tag names.',
    fallback: '',
    parse: (text) => ok(parseInputs(text)),
    make: makeInputs,
  }),
  games: {
    about: 'Inputs to choose among, as `Label: 7,3,1; Label: 7,2,1`.',
    fallback: '',
    parse: (text) => ok(parseLabelled(text)),
    make: makeLabelled,
  } satisfies Option<Labelled[]>,
  step: stepOption,
};
