// Tracing in the browser, beside Python Tutor's backend on native CPython (3.11 at the latest).
// PYTHON_TUTOR names a checkout of it, and PYTHON the interpreter.
import type { Page } from '@playwright/test';
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { serveHarness } from '../tools/python/harness.ts';
import { isWanted, median, round, type Bench } from './tools.ts';

interface Job {
  source: string;
  inputs: string[];
  repeats: number;
}

interface Timing {
  steps: number;
  bytes: number;
  ms: number;
}

type TutorTiming = Timing & { insideMs: number };

declare global {
  interface Window {
    python: ReturnType<Window['harness']['openSandbox']>;
  }
}

/** Nobody asks for runs back to back. */
const PAUSE_MS = 20;

const GAME = readFileSync('content/05-legal-moves/rules.py', 'utf8');
const ones = (pile: number): string[] => [String(pile), ...Array(pile).fill('1')];
const bareLoop = (count: number): string => `i = 0\nwhile i < ${count}:\n    i += 1\n`;
const LIST = 'squares = []\nfor i in range(1000):\n    squares.append(i * i)\n';

const JOBS: Record<string, Job> = {
  'a lab game': { source: GAME, inputs: '100 23 37 20 5 7 4 1 1 1 1'.split(' '), repeats: 51 },
  '1,000 marbles singly': { source: GAME, inputs: ones(1000), repeats: 5 },
  'a bare loop': { source: bareLoop(50_000), inputs: [], repeats: 5 },
  'building a list': { source: LIST, inputs: [], repeats: 5 },
};

/** From asking for a run to holding its trace. The first run of a source also compiles it. */
async function timeOurs(page: Page, job: Job): Promise<Timing & { firstMs: number }> {
  const { times, ...size } = await page.evaluate(
    async ({ source, inputs, repeats, pauseMs }) => {
      await window.python.run('');
      const times = [];
      for (;;) {
        await new Promise((idle) => setTimeout(idle, pauseMs));
        const start = performance.now();
        const trace = await window.python.run(source, { inputs });
        if (times.push(performance.now() - start) <= repeats) continue;
        return { times, steps: trace.length, bytes: JSON.stringify(trace.recording.events).length };
      }
    },
    { ...job, pauseMs: PAUSE_MS },
  );
  return { ...size, firstMs: times[0], ms: median(times.slice(1)) };
}

/** Timed as ours is, in the page. `insideMs` leaves out the request and reading its answer. */
async function timeTutor(page: Page, checkout: string, job: Job): Promise<TutorTiming> {
  const command = ['-W', 'ignore', 'bench/python-tutor.py', checkout];
  const tutor = spawn(process.env.PYTHON ?? 'python3', command);
  tutor.stderr.pipe(process.stderr);
  const [port] = await Promise.race([once(tutor.stdout, 'data'), once(tutor, 'exit')]);
  if (tutor.exitCode !== null) throw new Error('Python Tutor could not be started.');
  const runs = await page
    .evaluate(
      async ({ job, url, pauseMs }) => {
        const runs: TutorTiming[] = [];
        while (runs.length <= job.repeats) {
          await new Promise((idle) => setTimeout(idle, pauseMs));
          const start = performance.now();
          const answer = await fetch(url, { method: 'POST', body: JSON.stringify(job) });
          const [insideMs, steps, bytes] = await answer.json();
          runs.push({ ms: performance.now() - start, insideMs, steps, bytes });
        }
        return runs;
      },
      { job, url: `http://127.0.0.1:${Number(port)}/`, pauseMs: PAUSE_MS },
    )
    .finally(() => tutor.kill());
  const typical = (key: 'ms' | 'insideMs'): number => median(runs.slice(1).map((run) => run[key]));
  return { ...runs[0], ms: typical('ms'), insideMs: typical('insideMs') };
}

async function compare(page: Page): Promise<void> {
  const checkout = process.env.PYTHON_TUTOR;
  const rows: Record<string, object> = {};
  for (const [name, job] of Object.entries(JOBS).filter(([name]) => isWanted(name))) {
    const ours = await timeOurs(page, job);
    const tutor = checkout && (await timeTutor(page, checkout, job));
    rows[name] = {
      steps: ours.steps,
      'first ms': round(ours.firstMs),
      ms: round(ours.ms),
      'steps/s': round((1000 * ours.steps) / ours.ms),
      'B/step': round(ours.bytes / ours.steps),
      ...(tutor && {
        'Tutor ms': round(tutor.ms),
        'Tutor steps/s': round((1000 * tutor.steps) / tutor.ms),
        'Tutor B/step': round(tutor.bytes / tutor.steps),
        ratio: round(ours.steps / ours.ms / (tutor.steps / tutor.ms)),
        'ratio to its inside': round(ours.steps / ours.ms / (tutor.steps / tutor.insideMs)),
      }),
    };
  }
  console.table(rows);
  if (!checkout) console.log('Set PYTHON_TUTOR to a checkout of Python Tutor to compare.');
}

async function timeLongTrace(page: Page): Promise<Record<string, number>> {
  return page.evaluate(async (source) => {
    const start = performance.now();
    const trace = await window.python.run(source);
    const recorded = performance.now() - start;
    let slowest = 0;
    for (let index = trace.last; index >= 0; index -= 4999) {
      const before = performance.now();
      trace.step(index);
      trace.console(index);
      slowest = Math.max(slowest, performance.now() - before);
    }
    return { 'record 1,000,000 steps': recorded, 'read any of them (slowest)': slowest };
  }, bareLoop(1_000_000));
}

const bench: Bench = async ({ browser }) => {
  const harness = await serveHarness();
  const page = await browser.newPage();
  await page.goto(harness.url);
  const start = performance.now();
  await page.evaluate(() => (window.python = window.harness.openSandbox()).ready());
  const boot = performance.now() - start;

  await compare(page);
  const late = { source: GAME, inputs: ones(200).slice(0, -1), repeats: 11 };
  const times = {
    'start Python': boot,
    'prompt for move 200': (await timeOurs(page, late)).ms,
    ...(await timeLongTrace(page)),
  };
  console.table(Object.entries(times).map(([task, ms]) => ({ task, ms: round(ms) })));
  await page.close();
  await harness.close();
};

export default bench;
