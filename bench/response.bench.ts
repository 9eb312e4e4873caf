import type { Page } from '@playwright/test';
import { builtPages } from '../tools/pages.ts';
import { BETWEEN_KEYS_MS, CONTROLS, type Control } from './actions.ts';
import { LARGE } from './links.ts';
import { isWanted, median, type Bench } from './tools.ts';

const SLOWDOWN = 4;
const ACTIONS = 10;
/** Each action is timed on this many fresh pages, to tell its own cost from a hiccup of the machine. */
const LOADS = Number(process.env.LOADS ?? 3);
/** For what scrolls into view with a control to be drawn, before the first key. */
const SETTLE_MS = 1000;

/** The browser reports no event that was painted sooner than this. */
const FLOOR_MS = 16;

/** From each input to the next paint, as the browser's own Event Timing measures it. */
async function timeActions(page: Page, { find, work }: Control): Promise<number[]> {
  const control = find(page).filter({ visible: true }).first();
  const session = await page.context().newCDPSession(page);
  await session.send('Emulation.setCPUThrottlingRate', { rate: SLOWDOWN });
  await control.focus();
  await page.waitForTimeout(SETTLE_MS);
  await control.focus();

  const seen = await page.evaluateHandle((durationThreshold) => {
    const durations: number[] = [];
    new PerformanceObserver((list) => {
      for (const entry of list.getEntries()) {
        if (/^(key|click|input|pointer(down|up))/.test(entry.name)) durations.push(entry.duration);
      }
    }).observe({ type: 'event', durationThreshold } as PerformanceObserverInit);
    return durations;
  }, FLOOR_MS);

  const act = work(control);
  const times: number[] = [];
  while (times.length < ACTIONS) {
    await act();
    await page.waitForTimeout(BETWEEN_KEYS_MS);
    times.push(Math.max(FLOOR_MS, ...(await seen.evaluate((durations) => durations.splice(0)))));
  }
  return times;
}

const bench: Bench = async ({ browser, origin }) => {
  async function onFreshPage<T>(path: string, use: (page: Page) => Promise<T>): Promise<T> {
    const page = await browser.newPage({ serviceWorkers: 'block' });
    await page.goto(origin + path, { waitUntil: 'networkidle' });
    if (path.includes('inputs=')) await page.locator('[data-state="done"]').waitFor();
    return use(page).finally(() => page.close());
  }

  const pages = builtPages().filter((path) => /^\/(embed\/|learn\/|teach\/slides\/|$)/.test(path));
  const cases = [...pages.map((path) => [path, path]), ...Object.entries(LARGE)];
  const rows: Record<string, Record<string, string>> = {};
  const all: number[] = [];

  for (const [name, path] of cases.filter(([name]) => isWanted(name))) {
    const controls = Object.entries(CONTROLS);
    const counts = await onFreshPage(path, (page) =>
      Promise.all(controls.map(([, { find }]) => find(page).filter({ visible: true }).count())),
    );
    for (const [kind, control] of controls.filter((_, index) => counts[index] > 0)) {
      const loads: number[][] = [];
      while (loads.length < LOADS) {
        loads.push(await onFreshPage(path, (page) => timeActions(page, control)));
      }
      const actions = loads[0].map((_, action) => median(loads.map((times) => times[action])));
      const figures = [median(actions), Math.max(...actions), Math.max(...loads.flat())];
      (rows[name] ??= {})[kind] = figures.join(' / ');
      all.push(...loads.flat());
    }
  }
  console.log(`Milliseconds to paint, with the processor slowed ${SLOWDOWN} times:`);
  console.log('the usual action / the slowest action / the slowest single timing');
  console.table(rows);
  console.log(`${all.filter((time) => time > 50).length} of ${all.length} timings are over 50 ms.`);
};

export default bench;
