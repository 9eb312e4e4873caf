import { csvParse } from 'd3';
import { strToU8, zipSync } from 'fflate';
import { readFileSync } from 'node:fs';
import { readCorpus } from './corpus.ts';
import { expect, expectAccessible, expectNoSidewaysScroll, test } from './site.ts';

test.describe.configure({ timeout: 300_000 });
const PATIENTLY = { timeout: 240_000 };

const programs = Object.fromEntries(
  readCorpus('lab-programs').map(({ name, bytes }) => [name, bytes]),
);

async function choose(page, files) {
  const chosen = files.map(([name, bytes]) => ({ name, mimeType: '', buffer: Buffer.from(bytes) }));
  await page.getByTestId('class-files').setInputFiles(chosen);
}

async function downloadCsv(page) {
  await expect(page.getByTestId('download-csv')).toBeEnabled(PATIENTLY);
  const [download] = await Promise.all([
    page.waitForEvent('download'),
    page.getByTestId('download-csv').click(),
  ]);
  const text = readFileSync(await download.path(), 'utf8');
  expect(text).toMatch(/^\ufefffile,partners,pile,rules,computer,findings,/);
  return csvParse(text.slice(1)).map((row) => Object.values(row).slice(0, 6).join('|'));
}

test('a long name lines up with its verdicts, and a question of what to leave is unclear', async ({
  page,
}) => {
  const name = 'Lab 5_ab1c_attempt_2026-02-03-10-11-12_assignsubmission_file_nim.py';
  await page.goto('/teach/class/');
  await choose(page, [[name, readCorpus('batch-6')[0].bytes]]);
  expect(await downloadCsv(page)).toEqual([`${name}||unclear|unclear|unclear|`]);
  const file = await page.getByRole('button', { name }).boundingBox();
  const verdict = await page.getByRole('cell').getByText('unclear').first().boundingBox();
  expect(file.height).toBeGreaterThan(2 * verdict.height);
  expect(Math.abs(verdict.y - file.y)).toBeLessThan(verdict.height / 2);
});

test('checks a zip, and shows, sorts, replays and exports the results', async ({ page }) => {
  const zip = zipSync({
    '=cmd/nim.py': programs['limit-rounded-up.py'],
    'a/NIM.PY': programs['saved-with-bom.py'],
    'b/nim (1).py': programs['saved-cp1252.py'],
    '<b>c</b>/nim.py': programs['no-winner.py'],
    'd/notes.pdf': strToU8('%PDF'),
    '__MACOSX/a/._NIM.PY': strToU8('junk'),
  });
  await page.goto('/teach/class/');
  await choose(page, [['class.zip', zip]]);
  expect((await downloadCsv(page)).sort()).toEqual([
    "'=cmd/nim.py|mt6zc po3j|pass|fail|absent|illegal-accepted",
    '<b>c</b>/nim.py|ce8yy rj1b|fail|absent|absent|wrong-winner',
    'a/NIM.PY|lf3xa nq8dd|pass|pass|pass|',
    'b/nim (1).py|rn5fe cz2wu|pass|pass|absent|',
    'd/notes.pdf|||||',
  ]);
  await expect(page.getByText('4 programs checked, 2 files skipped.')).toBeVisible();
  await expect(page.getByText('__MACOSX/a/._NIM.PY')).toBeVisible();

  const files = page.getByRole('rowheader');
  await page.getByRole('button', { name: 'Pile', exact: true }).click();
  await expect(files.first()).toHaveText('<b>c</b>/nim.py');
  await page.getByRole('button', { name: 'Accepts an illegal move' }).click();
  await expect(files).toHaveText(['=cmd/nim.py']);
  await expectAccessible(page);

  await page.getByRole('button', { name: 'Show the game' }).click();
  await expect(page.getByRole('dialog')).toContainText(
    'With 3 marbles, Player 1 was allowed to take 2.',
  );
  await expect(page.getByTestId('console')).toContainText('take? 2', PATIENTLY);
  await expect(page.getByTestId('stepper')).toHaveAttribute('data-line', '16');
  await expectAccessible(page);
  await page.keyboard.press('Escape');
  await expect(page.getByRole('button', { name: 'Show the game' })).toBeFocused();
  expect(await page.evaluate(() => localStorage.length)).toBe(0);

  await page.setViewportSize({ width: 360, height: 740 });
  await expectNoSidewaysScroll(page);
  await expectAccessible(page);
});

test('programs that hang, crash Python or patch it affect no other', async ({ context }) => {
  // Not the usual page, which allows no console error: Pyodide logs its own crash.
  const page = await context.newPage();
  const good = programs['toggle-plain.py'];
  const hostile = [
    'while True:\n    try:\n        while True: pass\n    except: pass',
    'sum(range(10**12))',
    'import builtins\nbuiltins.int = builtins.input = builtins.print = None\nint()',
    'import os\nos.abort()',
  ];
  await page.goto('/teach/class/');
  await choose(
    page,
    hostile.flatMap((source, n) => [
      [`bad${n}.py`, source],
      ['nim.py', good],
    ]),
  );
  expect(await downloadCsv(page)).toEqual([
    'bad0.py||fail|absent|absent|never-ends',
    'bad1.py||fail|absent|absent|never-ends',
    'bad2.py||fail|absent|absent|crash',
    'bad3.py||fail|absent|absent|crash',
    ...Array(4).fill('nim.py|ab1cd xy2z|pass|absent|absent|'),
  ]);
});

test('can be cancelled and continued', async ({ page }) => {
  await page.goto('/teach/class/');
  await choose(page, Array(3).fill(['nim.py', programs['no-winner.py']]));
  await expect(page.getByText('Checking 3 programs')).toBeVisible();
  await page.getByRole('button', { name: 'Cancel' }).click();
  await expect(page.getByText('not checked')).toBeVisible();
  await expect(page.getByTestId('download-csv')).toBeDisabled();
  await page.getByRole('button', { name: 'Continue' }).click();
  expect(await downloadCsv(page)).toHaveLength(3);
});

test('takes a folder', async ({ page }) => {
  await page.goto('/teach/class/');
  await page.getByLabel('Choose a folder').setInputFiles('content/05-legal-moves');
  expect(await downloadCsv(page)).toContain('05-legal-moves/rules.py||pass|pass|absent|');
});

test('refuses too many files without starting Python', async ({ page }) => {
  const requests = [];
  page.on('request', (request) => requests.push(request.url()));
  const files = Array.from({ length: 2001 }, (_, n) => [`${n}/nim.py`, strToU8('pass')]);
  await page.goto('/teach/class/');
  await choose(page, [['class.zip', zipSync(Object.fromEntries(files))]]);
  await expect(page.getByRole('alert')).toContainText('more than 2,000 files');
  expect(requests.filter((url) => url.includes('pyodide'))).toEqual([]);
});
