import type { Locator, Page } from '@playwright/test';
import { builtPages } from '../tools/pages.ts';
import { isWanted, median, type Bench } from './tools.ts';

const SLOWDOWN = 4;
const ACTIONS = 10;
const BETWEEN_KEYS_MS = 200;
/** For what scrolls into view with a control to be drawn, before the first key. */
const SETTLE_MS = 1000;

/** The browser reports no event that was painted sooner than this. */
const FLOOR_MS = 16;

const many = (size: number): string =>
  Array.from({ length: 32 }, (_, heap) => size - 7 * heap).join();
const play = (query: string): string => `/play/?opponent=human&analysis=on&review=on&${query}`;

const LARGE = {
  'play 100': play('heaps=100&rule=half'),
  'play 10^6': play('heaps=1000000&rule=half'),
  'play 32 × 128': play(`heaps=${Array(32).fill(128)}`),
  'play 32 × 1,000': play(`heaps=${many(1000)}`),
  'play 32 × 10^15': play(`heaps=${many(10 ** 15)}`),
  'play, move 1,000': play(`heaps=5000&moves=${Array(1000).fill(1)}`),
  'explore 128': '/explore/',
  'explore 10^6': '/explore/?upto=1000000&pile=500000',
  'lab, 200 moves': `/lab/?example=toggle&inputs=200,${Array(200).fill(1)}`,
};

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
