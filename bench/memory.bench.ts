import type { Page } from '@playwright/test';
import { round, type Bench } from './tools.ts';

interface Activity {
  path: string;
  /** At least as many as a busy hour holds. */
  rounds: number;
  round: (page: Page) => Promise<void>;
}

const ACTIVITIES: Record<string, Activity> = {
  games: {
    path: '/play/?heaps=15&opponent=human&analysis=on&review=on',
    rounds: 400,
    async round(page) {
      const field = page.getByTestId('take-count');
      for (const take of '54321') {
        await field.fill(take);
        await field.press('Enter');
      }
      await page.getByRole('button', { name: 'Restart' }).click();
    },
  },
  runs: {
    path: '/lab/?example=toggle',
    rounds: 200,
    async round(page) {
      await page.getByTestId('run').click();
      for (const typed of '4211') {
        await page.locator('[data-state="input"]').waitFor();
        await page.getByTestId('console-input').fill(typed);
        await page.getByTestId('console-input').press('Enter');
      }
      await page.locator('[data-state="done"]').waitFor();
    },
  },
};

const bench: Bench = async ({ browser, origin }) => {
  const rows: Record<string, object> = {};
  for (const [name, activity] of Object.entries(ACTIVITIES)) {
    const page = await browser.newPage({ serviceWorkers: 'block' });
    const session = await page.context().newCDPSession(page);
    await page.goto(origin + activity.path);
    for (let count = 1; count <= activity.rounds; count++) {
      await activity.round(page);
      if (count % (activity.rounds / 4) !== 0) continue;
      await session.send('HeapProfiler.collectGarbage');
      const { usedSize, backingStorageSize } = await session.send('Runtime.getHeapUsage');
      const { nodes, jsEventListeners } = await session.send('Memory.getDOMCounters');
      rows[`after ${count} ${name}`] = {
        'heap and buffers, MB': round((usedSize + backingStorageSize) / 1e6),
        nodes,
        listeners: jsEventListeners,
      };
    }
    await page.close();
  }
  console.table(rows);
};

export default bench;
