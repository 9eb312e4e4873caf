import type { Locator, Page } from '@playwright/test';
import { builtPages } from '../tools/pages.ts';
import { LARGE } from './links.ts';
import { isWanted, median, type Bench } from './tools.ts';

const SLOWDOWN = 4;
const ACTIONS = 10;
const BETWEEN_KEYS_MS = 200;
/** For what scrolls into view with a control to be drawn, before the first key. */
const SETTLE_MS = 1000;

/** The browser reports no event that was painted sooner than this. */
const FLOOR_MS = 16;

/** From each input to the next paint, as the browser's own Event Timing measures it. */
async function timeActions(page: Page, act: (count: number) => Promise<void>): Promise<number[]> {
  const seen = await page.evaluateHandle((durationThreshold) => {
    const durations: number[] = [];
    new PerformanceObserver((list) => {
      for (const entry of list.getEntries()) {
        if (/^(key|click|input)/.test(entry.name)) durations.push(entry.duration);
      }
    }).observe({ type: 'event', durationThreshold } as PerformanceObserverInit);
    return durations;
  }, FLOOR_MS);

  const times: number[] = [];
  for (let count = 0; count < ACTIONS; count++) {
    await act(count);
    await page.waitForTimeout(BETWEEN_KEYS_MS);
    times.push(Math.max(FLOOR_MS, ...(await seen.evaluate((durations) => durations.splice(0)))));
  }
  return times;
}

/** The kinds of control that a page may have, and how each is worked. */
function controls(
  page: Page,
): [string, Locator, (control: Locator, count: number) => Promise<void>][] {
  const backAndForth = (control: Locator, count: number): Promise<void> =>
    control.press(count < ACTIONS / 2 ? 'ArrowLeft' : 'ArrowRight');
  const takeOne = async (field: Locator): Promise<void> => {
    await field.press('1');
    await page.waitForTimeout(BETWEEN_KEYS_MS);
    await field.press('Enter');
  };
  return [
    ['move', page.getByTestId('take-count'), takeOne],
    ['step', page.getByTestId('stepper'), backAndForth],
    ['next', page.locator('[data-next]'), (button) => button.press('Enter')],
    ['slider', page.getByRole('slider'), backAndForth],
  ];
}

const bench: Bench = async ({ browser, origin }) => {
  const figures = builtPages().filter((path) => path.startsWith('/embed/'));
  const cases = {
    ...Object.fromEntries(figures.map((path) => [path.split('/')[2], path])),
    ...LARGE,
  };
  const rows: Record<string, Record<string, string>> = {};

  for (const [name, path] of Object.entries(cases).filter(([name]) => isWanted(name))) {
    const page = await browser.newPage({ serviceWorkers: 'block' });
    await page.goto(origin + path, { waitUntil: 'networkidle' });
    if (path.startsWith('/lab/')) await page.locator('[data-state="done"]').waitFor();
    const session = await page.context().newCDPSession(page);
    await session.send('Emulation.setCPUThrottlingRate', { rate: SLOWDOWN });

    for (const [kind, all, act] of controls(page)) {
      const control = all.filter({ visible: true }).first();
      if ((await control.count()) === 0) continue;
      await control.focus();
      await page.waitForTimeout(SETTLE_MS);
      const times = await timeActions(page, (count) => act(control, count));
      (rows[name] ??= {})[kind] = `${median(times)} / ${Math.max(...times)}`;
    }
    await page.close();
  }
  console.log(`Milliseconds to paint, median / worst, with the processor slowed ${SLOWDOWN} times`);
  console.table(rows);
};

export default bench;
