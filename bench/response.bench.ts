import type { Page } from '@playwright/test';
import { builtPages } from '../tools/pages.ts';
import { BETWEEN_KEYS_MS, CONTROLS, type Control } from './actions.ts';
import { LARGE } from './links.ts';
import { SLOWDOWN, slowDown, timeYardstick, watchChanges, watchInputs } from './timing.ts';
import { isWanted, median, type Bench } from './tools.ts';

const ACTIONS = 10;
/** Each action is timed on this many fresh pages, to tell its own cost from a hiccup of the machine. */
const LOADS = Number(process.env.LOADS ?? 3);
/** For what scrolls into view with a control to be drawn, before the first key. */
const SETTLE_MS = 1000;

const UNTIL_SETTLED = process.env.UNTIL === 'settled';
const PROMPTS = {
  'lab, first prompts': '/lab/?example=toggle&inputs=15',
  'lab, late prompts': `/lab/?example=toggle&inputs=200,${Array(180).fill(1)}`,
};

async function timeActions(page: Page, { find, work, ready }: Control): Promise<number[]> {
  const control = find(page).filter({ visible: true }).first();
  await slowDown(page);
  await control.focus();
  await page.waitForTimeout(SETTLE_MS);
  await control.focus();

  const read = await (UNTIL_SETTLED ? watchChanges : watchInputs)(page);
  const act = work(control);
  const times: number[] = [];
  while (ready ? await ready(page) : times.length < ACTIONS) {
    await read();
    await act();
    await page.waitForTimeout(BETWEEN_KEYS_MS);
    times.push(await read());
  }
  return times;
}

const bench: Bench = async ({ browser, origin }) => {
  async function onFreshPage<T>(path: string, use: (page: Page) => Promise<T>): Promise<T> {
    const page = await browser.newPage({ serviceWorkers: 'block' });
    await page.goto(origin + path, { waitUntil: 'networkidle' });
    if (path.includes('inputs='))
      await page.locator('[data-state="done"], [data-state="input"]').waitFor();
    return use(page).finally(() => page.close());
  }

  const pages = builtPages().filter((path) => /^\/(embed\/|learn\/|teach\/slides\/|$)/.test(path));
  const cases = [...pages.map((path) => [path, path]), ...Object.entries({ ...LARGE, ...PROMPTS })];
  const rows: Record<string, Record<string, string>> = {};
  const all: number[] = [];

  for (const [name, path] of cases) {
    const controls = Object.entries(CONTROLS).filter(([kind]) => isWanted(`${name} ${kind}`));
    if (controls.length === 0) continue;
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
    if (!rows[name]) continue;
    const blank = await browser.newPage();
    rows[name].yardstick = String(await timeYardstick(blank).finally(() => blank.close()));
  }
  console.log(
    `Milliseconds to ${UNTIL_SETTLED ? 'settle' : 'paint'}, with the processor slowed ${SLOWDOWN} times:`,
  );
  console.log('the usual action / the slowest action / the slowest single timing');
  console.table(rows);
  console.log(`${all.filter((time) => time > 50).length} of ${all.length} timings are over 50 ms.`);
};

export default bench;
