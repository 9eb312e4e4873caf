import { Cursor } from '$lib/python/cursor';
import type { Trace } from '$lib/python/trace';
import { numbersIn, toNumber } from './numbers';
import { allStatements } from './statements';

/** A number in a variable, and the function that the variable belongs to. */
export interface Place {
  /** As Python would write it: `pile`, `game['pile']`, `self.pile`, `state[0]`. */
  path: string;
  name: string;
  frame: string;
}

/** A pile holds this many marbles from `step` on. */
export interface Size {
  step: number;
  size: number;
}

interface Candidate extends Place {
  value: number;
  startsTyped: boolean;
  fallsByTyped: number;
  falls: number;
  rises: number;
  /** Whether its call is still under way. */
  isLive: boolean;
}

/** A pile shows itself early, so a long trace need not be read to its end. */
const STEPS_READ = 3000;
const MOST_OFFERED = 40;
const LIKELY_NAME = /pile|heap|marble|stone|stick|match|coin/i;
const UNLIKELY_NAME = /tak|remov|move|max|most|limit|start|initial/i;
const ENOUGH = 4;

/** The names in a piece of code. A list's item is named with its index, if that is a number. */
function wordsIn(code = ''): string[] {
  return code.replace(/\[\p{L}[^\]]*\]/gu, '').match(/[\p{L}_][\p{L}\d_]*(\[\d+\])*/gu) ?? [];
}

function watchNumbers(trace: Trace): Candidate[] {
  const candidates = new Map<string, Omit<Candidate, 'isLive'>>();
  const names: string[] = [];
  const cursor = new Cursor(trace.recording.events, names);
  let typed = NaN;
  cursor.advance(STEPS_READ, {
    name: (name) => names.push(name),
    write(kind, text) {
      if (kind === 'input') typed = toNumber(text.trim());
    },
    change(name, recorded, depth) {
      const frame = cursor.calls[depth].name;
      for (const [path, value] of numbersIn(name, String(recorded))) {
        const key = `${frame} ${path}`;
        const known = candidates.get(key);
        if (!known) {
          const counts = { fallsByTyped: 0, falls: 0, rises: 0 };
          candidates.set(key, {
            path,
            name,
            frame,
            value,
            startsTyped: value === typed,
            ...counts,
          });
          continue;
        }
        if (value < known.value) known.falls++;
        if (value > known.value) known.rises++;
        if (known.value - value === typed && value !== typed) known.fallsByTyped++;
        known.value = value;
      }
    },
  });
  const live = new Set(cursor.calls.map(({ name }) => name));
  return [...candidates.values()].map((each) => ({ ...each, isLive: live.has(each.frame) }));
}

/** The numbers in the variables, and the one among them that behaves most like a pile. */
export function findPile(trace: Trace): { numbers: Place[]; pile: Place | undefined } {
  const texts = allStatements(trace.outline).map(({ text }) => text);
  const named = (pattern: RegExp): Set<string | undefined> =>
    new Set(texts.map((text) => wordsIn(pattern.exec(text)?.[1]).at(-1)));
  // A countdown also shrinks, but by a fixed amount.
  const reduced = named(/^(\S+?)\s*(?:-=|=\s*\1\s*-)\s*[^\s\d]/);
  const handedOn = named(/^(\S+?)\s*=\s*\w+\(.*\b\1\b/);
  const tests = Object.values(trace.recording.conditions);
  const tested = new Set(tests.flatMap(({ source }) => wordsIn(source)));

  function score(candidate: Candidate): number {
    const { path, startsTyped, fallsByTyped, falls, rises, isLive } = candidate;
    const name = wordsIn(path).at(-1) ?? '';
    // Most lists have a length that is not a pile.
    if (path.startsWith('len(') && !startsTyped) return 0;
    const signs: [boolean, number][] = [
      [reduced.has(name), 3],
      [handedOn.has(name) && startsTyped, 2],
      [LIKELY_NAME.test(name) && !UNLIKELY_NAME.test(name), 3],
      [tested.has(name), 1],
      [startsTyped, 1],
      [fallsByTyped > 1 && fallsByTyped * 3 > falls, 2],
      [rises > 0 && rises >= falls, -3],
      // These only settle a tie, as between `game.pile` and `self.pile` in `__init__`.
      [falls > 0, 0.5],
      [isLive, 0.25],
    ];
    return signs.reduce((sum, [holds, weight]) => sum + (holds ? weight : 0), 0);
  }

  const isPart = ({ path, name }: Place): number => Number(path !== name);
  const candidates = watchNumbers(trace).sort((a, b) => isPart(a) - isPart(b));
  const scores = candidates.map(score);
  const best = scores.reduce((a, b) => Math.max(a, b), 0);
  const pile = best >= ENOUGH ? candidates[scores.indexOf(best)] : undefined;
  const numbers = candidates.filter((each, index) => index < MOST_OFFERED || each === pile);
  return { numbers, pile };
}

export function pileSizes(trace: Trace, { path, name, frame }: Place): Size[] {
  const sizes: Size[] = [];
  for (const { step, number, repr } of trace.history(name, frame)) {
    const size = path === name && number !== undefined ? number : numbersIn(name, repr).get(path);
    if (size !== undefined && size !== sizes.at(-1)?.size) sizes.push({ step, size });
  }
  return sizes;
}
