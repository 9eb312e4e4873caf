import { chromium } from '@playwright/test';
import lighthouse, { type Result } from 'lighthouse';
import { findBrowser } from '../scripts/browser.js';
import { builtPages } from '../tools/pages.ts';
import { LARGE } from './links.ts';
import { isWanted, median, round, type Bench } from './tools.ts';

const DEBUGGING_PORT = 9331;

/** Lighthouse's scores vary, and its makers advise the median of several runs. */
const RUNS = 3;

/** Each embed is a figure that a chapter also holds, so one stands for them all. */
const isMeasured = (path: string): boolean =>
  !path.startsWith('/embed/') || path === '/embed/board/';

const bench: Bench = async ({ origin }) => {
  const browser = await chromium.launch({
    executablePath: findBrowser(),
    args: [`--remote-debugging-port=${DEBUGGING_PORT}`],
  });
  const rows: Record<string, object> = {};
  const pages = builtPages()
    .filter(isMeasured)
    .map((path) => [path, path]);
  for (const [name, path] of [...pages, ...Object.entries(LARGE)]) {
    if (!isWanted(name)) continue;
    const flags = {
      port: DEBUGGING_PORT,
      onlyCategories: ['performance'],
      disableFullPageScreenshot: true,
    };
    const reports: Result[] = [];
    while (reports.length < RUNS) {
      const run = await lighthouse(origin + path, flags);
      if (!run) throw new Error(`Lighthouse gave no report for ${path}.`);
      reports.push(run.lhr);
    }
    const scores = reports.map((each) =>
      Math.round(100 * (each.categories.performance.score ?? 0)),
    );
    const audit = (id: string): number =>
      round(median(reports.map(({ audits }) => audits[id].numericValue ?? NaN)));
    rows[name] = {
      'mobile score': median(scores),
      lowest: Math.min(...scores),
      'first paint, ms': audit('first-contentful-paint'),
      'largest paint, ms': audit('largest-contentful-paint'),
      'blocking, ms': audit('total-blocking-time'),
      'layout shift': audit('cumulative-layout-shift'),
    };
  }
  await browser.close();
  console.table(rows);
};

export default bench;
