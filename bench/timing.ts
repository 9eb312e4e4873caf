import type { Page } from '@playwright/test';
import { median } from './tools.ts';

export const SLOWDOWN = 4;

/** The browser reports no event that was painted sooner than this. */
const FLOOR_MS = 16;
const YARDSTICK_RUNS = 5;
const YARDSTICK_PAUSE_MS = 200;

export async function slowDown(page: Page): Promise<void> {
  const session = await page.context().newCDPSession(page);
  await session.send('Emulation.setCPUThrottlingRate', { rate: SLOWDOWN });
}

/** Times a fixed job that uses none of our code, to tell a slow spell of the machine from a slow page. */
export async function timeYardstick(page: Page): Promise<number> {
  await slowDown(page);
  const times: number[] = [];
  while (times.length < YARDSTICK_RUNS) {
    await page.waitForTimeout(YARDSTICK_PAUSE_MS);
    times.push(
      await page.evaluate(() => {
        const start = performance.now();
        for (let round = 0; round < 6; round++) {
          document.body.innerHTML = `<p>Round <b>${round}</b></p>`.repeat(100);
          document.body.getBoundingClientRect();
        }
        return performance.now() - start;
      }),
    );
  }
  return Math.round(median(times));
}

/** Gives a reader of the longest time from an input to its paint, since the last reading. */
export async function watchInputs(page: Page): Promise<() => Promise<number>> {
  const seen = await page.evaluateHandle((durationThreshold) => {
    const durations: number[] = [];
    new PerformanceObserver((list) => {
      for (const entry of list.getEntries()) {
        if (/^(key|click|input|pointer(down|up))/.test(entry.name)) durations.push(entry.duration);
      }
    }).observe({ type: 'event', durationThreshold } as PerformanceObserverInit);
    return durations;
  }, FLOOR_MS);
  return async () => Math.max(FLOOR_MS, ...(await seen.evaluate((all) => all.splice(0))));
}

/** The same, from the last input to the end of the frame that draws the page's last change. */
export async function watchChanges(page: Page): Promise<() => Promise<number>> {
  const seen = await page.evaluateHandle(() => {
    const times = { input: 0, drawn: 0 };
    for (const type of ['keydown', 'pointerdown', 'click']) {
      addEventListener(
        type,
        ({ timeStamp }) => {
          // A slider answers the press, and has nothing left to do for the click.
          if (type !== 'click' || times.drawn < times.input) times.input = timeStamp;
        },
        true,
      );
    }
    const { port1, port2 } = new MessageChannel();
    port1.onmessage = () => (times.drawn = performance.now());
    const everything = { subtree: true, childList: true, attributes: true, characterData: true };
    new MutationObserver(() => requestAnimationFrame(() => port2.postMessage(0))).observe(
      document.body,
      everything,
    );
    return times;
  });
  return () => seen.evaluate(({ input, drawn }) => Math.max(0, Math.round(drawn - input)));
}
