// Every number that might be the pile, each under a key that names where it was found.
import type { Pause } from './pause';

export interface Reading {
  key: string;
  value: number;
  step: number;
  /** As it was printed, for a number in the output. */
  text?: string;
}

const NUMBER = String.raw`-?\d+(?:\.\d+)?`;
const LONE_NUMBER = new RegExp(`^'?(${NUMBER})'?$`);
const FIELD = new RegExp(String.raw`(\w+)'?(?:=|: )(${NUMBER})`, 'g');
const COLLECTION = /(?:(\w+)'?(?:=|: ))?(?:\[([^[\]]*)\]|\{([^{}:]*)\}|set\(\)|'([^']*)'(?![:…]))/g;

/** The numbers in a value's `repr`: itself, its fields, and the lengths and ends of its lists. */
function partsOf(value: number | string): [path: string, value: number][] {
  if (typeof value === 'number') return [['', value]];
  const lone = LONE_NUMBER.exec(value);
  if (lone) return [['', Number(lone[1])]];
  const parts = [...value.matchAll(FIELD)].map(([, name, n]): [string, number] => [name, +n]);
  for (const [, name = '', list, set, text] of value.matchAll(COLLECTION)) {
    const inside = (list ?? set ?? '').replace(/\([^()]*\)/g, '');
    const items = text === undefined ? inside.split(', ').filter(Boolean) : [...text];
    const hidden = Number(/…(\d+) more/.exec(inside)?.[1] ?? 1) - 1;
    parts.push([`${name}.length`, items.length + hidden]);
    if (list) parts.push([`${name}.first`, +items[0]], [`${name}.last`, Number(items.at(-1))]);
  }
  return parts.filter(([, number]) => !Number.isNaN(number));
}

/** A variable goes under two keys: with its function's name, and with `*` for any function. */
function variableReadings(frame: string, name: string, held: number | string, step = 0): Reading[] {
  return partsOf(held).flatMap(([path, value]) =>
    [frame, '*'].map((scope) => ({ key: `${scope} ${name} ${path}`, value, step })),
  );
}

function mayHold(name: string, key?: string): boolean {
  return key === undefined || key.includes(` ${name} `);
}

/** What the variables hold, the innermost call's last. Giving a key saves time. */
export function held(pause: Pause, key?: string): Reading[] {
  const readings: Reading[] = [];
  for (const call of pause.calls) {
    for (const [name, value] of call.values) {
      if (mayHold(name, key)) readings.push(...variableReadings(call.name, name, value));
    }
  }
  return key ? readings.filter((reading) => reading.key === key) : readings;
}

/** The values that the variables took on the way to a pause, in order. */
export function assigned(pause: Pause, key?: string): Reading[] {
  return pause.assignments
    .filter(({ name }) => mayHold(name, key))
    .flatMap(({ frame, name, value, step }) => variableReadings(frame, name, value, step))
    .filter((reading) => !key || reading.key === key);
}

const TOKEN = /(?:(?<![\p{L}\d)])-)?(?:\d{1,3}(?:,\d{3})+(?!\d)|\d+)(?:\.\d+)?|\p{L}+/gu;
const printedCache = new WeakMap<Pause, Reading[]>();

/** The numbers in the output, each keyed by the words around it: `"the pile ha # marble in"`. */
export function printed(pause: Pause): Reading[] {
  const known = printedCache.get(pause);
  if (known) return known;
  const readings = pause.lines.flatMap(({ text: line, step }) => {
    const tokens = line.toLowerCase().match(TOKEN) ?? [];
    const words = tokens.map((token) => (/\d/.test(token) ? 'N' : token.replace(/s$/, '')));
    return tokens.flatMap((text, at) => {
      if (words[at] !== 'N') return [];
      const around = [...words.slice(Math.max(0, at - 3), at), '#', ...words.slice(at + 1, at + 3)];
      return { key: `"${around.join(' ')}"`, value: Number(text.replaceAll(',', '')), step, text };
    });
  });
  printedCache.set(pause, readings);
  return readings;
}

/** How often each symbol was printed, for piles that are drawn. */
export function drawn(pause: Pause): Reading[] {
  const counts = new Map<string, number>();
  for (const { text } of pause.lines) {
    for (const symbol of text.match(/[^\p{L}\d\s]|\b[oOxX]+\b/gu)?.join('') ?? '') {
      counts.set(symbol, (counts.get(symbol) ?? 0) + 1);
    }
  }
  return [...counts].map(([symbol, value]) => ({ key: `(${symbol})`, value, step: pause.step }));
}

/** Everything assigned or written on the way to a pause. */
export function passed(pause: Pause): Reading[] {
  return [...assigned(pause), ...printed(pause), ...drawn(pause)];
}

/** The latest value under each key. */
export function standing(pause: Pause): Map<string, number> {
  const readings = [...held(pause), ...printed(pause), ...drawn(pause)];
  return new Map(readings.map(({ key, value }) => [key, value]));
}

/** The keys of whatever fell by exactly this much between two pauses, if only for a moment. */
export function fellBy(amount: number, before: Pause, after: Pause): Set<string> {
  const was = standing(before);
  const fallen = passed(after).filter(({ key, value }) => was.get(key) === value + amount);
  return new Set(fallen.map(({ key }) => key));
}

/** The keys of whatever falls by 2 when `take` is to take 2, and by 3 when it is to take 3. */
export async function keysThatFall(
  asked: Pause,
  take: (amount: number) => Promise<Pause>,
): Promise<string[]> {
  const byTwo = fellBy(2, asked, await take(2));
  if (byTwo.size === 0) return [];
  const byThree = fellBy(3, asked, await take(3));
  return [...byTwo].filter((key) => byThree.has(key));
}
