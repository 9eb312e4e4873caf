import type { Level } from '../../src/lib/practice/catalogue.ts';
import { MOST_CHECKS, type Loop } from '../../src/lib/practice/programs/bank.ts';
import { fingerprint } from '../../src/lib/progress/fingerprint.ts';
import { record } from '../python/record.ts';
import { LOOP_FAMILIES } from './loop-families.ts';
import { misread } from './misreadings.ts';
import { runTrials } from './trials.ts';

const PER_FAMILY = 40;
const MOST_PRINTED = 7;
/** A loop that runs no times is worth meeting now and then. */
const IDLE_PER_FAMILY = 3;

/** A fixed, well-mixed selection of those programs that are short enough to trace by hand. */
async function select(family: string[]): Promise<string[]> {
  const sources = family.toSorted((a, b) => fingerprint(a) - fingerprint(b));
  const outcomes = await runTrials(sources.map((source) => ({ source, typed: [] })));
  const lasting = (least: number, most: number): string[] =>
    sources.filter((_, index) => {
      const { iterations, output } = outcomes[index];
      return least <= iterations && iterations <= most && output.length <= MOST_PRINTED;
    });
  const idle = lasting(0, 0).slice(0, IDLE_PER_FAMILY);
  return [...idle, ...lasting(2, MOST_CHECKS - 1)].slice(0, PER_FAMILY);
}

export async function recordLoops(level: Level): Promise<Loop[]> {
  const sources = (await Promise.all(LOOP_FAMILIES[level].map(select))).flat();
  const variants = sources.map(misread);
  const outcomes = await runTrials(variants.flat().map(([, source]) => ({ source, typed: [] })));

  const loops: Loop[] = [];
  for (const [index, source] of sources.entries()) {
    const own = outcomes.splice(0, variants[index].length);
    const misreadings = own.flatMap(({ ending, iterations, output }, at) =>
      ending === 'done' ? [{ kind: variants[index][at][0], iterations, output }] : [],
    );
    loops.push({ recording: await record(source), misreadings });
  }
  return loops;
}
