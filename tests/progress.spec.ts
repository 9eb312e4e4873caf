import { readFileSync } from 'node:fs';
import { builtPages } from '../tools/pages.ts';
import { expect, test } from './site.ts';

const BACKUP = 'tests/fixtures/storage/backup-1.json';
const CHAPTERS = builtPages().filter((path) => /^\/learn\/.+/.test(path));

const checksOf = (page) => page.locator('#check-yourself ~ .question');
const statusOf = (page) => page.locator('article > [role="status"]');
const stored = (page) => page.evaluate(() => ({ ...localStorage }));

async function openChapter(page, slug) {
  await page.goto(`/learn/${slug}/`);
  await expect(statusOf(page)).toContainText(/checks? right|done/);
}

/** Tries each choice in turn, as a learner might. */
async function passCheck(page) {
  for (const question of await checksOf(page).all()) {
    for (const choice of await question.locator('> button').all()) {
      await choice.click();
      if ((await question.locator('.picked').textContent()).includes('✓ Right')) break;
    }
  }
  await expect(statusOf(page)).toContainText('Chapter done');
}

async function importFile(page, file) {
  await expect(page.getByRole('button', { name: 'Import a file' })).toBeEnabled();
  await page.locator('input[type="file"]').setInputFiles(file);
}

test('a new learner continues through every chapter’s check to the end', async ({ page }) => {
  test.slow();
  await page.goto('/');
  const visited = [];
  for (let number = 1; number <= CHAPTERS.length; number++) {
    await page
      .getByRole('link', { name: `${number > 1 ? 'Continue' : 'Start'} with chapter ${number} ` })
      .click();
    await expect(statusOf(page)).toContainText(/^\s*0 of (1\s+check|[2-9]\s+checks) right/);
    visited.push(new URL(page.url()).pathname);
    const ids = await page.locator('.question').evaluateAll((all) => all.map(({ id }) => id));
    expect(ids).toEqual([...new Set(ids)]);
    await passCheck(page);
    if (await page.locator('#practice').count()) {
      await page.locator('#practice').scrollIntoViewIfNeeded();
      await expect(page.getByTestId('exercise')).toBeVisible();
    }
    await page.getByRole('link', { name: 'Nim Explorer' }).click();
  }
  expect(visited.sort()).toEqual(CHAPTERS);
  await expect(page.getByRole('link', { name: 'Continue with practice' })).toBeVisible();
  await expect(page.locator('#contents + ol').getByText('(done)')).toHaveCount(CHAPTERS.length);
});

test('the strategy route passes over the programming chapters', async ({ page }) => {
  await page.goto('/', { waitUntil: 'networkidle' });
  await page.getByRole('link', { name: 'Strategy route' }).click();
  await expect(statusOf(page)).toContainText('0 of');
  await passCheck(page);
  await page.locator('a[rel="next"]').click();
  await expect(statusOf(page)).toContainText('0 of');
  await passCheck(page);
  await expect(page.getByRole('link', { name: 'Next for strategy' })).toHaveAttribute(
    'href',
    /many-heaps/,
  );
  await page.goto('/');
  await expect(page.getByRole('link', { name: 'Continue with' })).toHaveAttribute(
    'href',
    /many-heaps/,
  );
});

test('two tabs keep each other’s answers, and restoring them moves nothing', async ({
  page,
  context,
}) => {
  const other = await context.newPage();
  for (const tab of [page, other]) await openChapter(tab, 'losing-piles');
  const heights = () =>
    page
      .locator('article > :is(.question, p)')
      .evaluateAll((all) => all.map((each) => each.offsetHeight));
  await page.setViewportSize({ width: 360, height: 740 });
  await page.evaluate(() => document.fonts.ready);
  const fresh = await heights();
  await checksOf(page).first().getByRole('button', { name: '19' }).click();
  await checksOf(other).last().getByRole('button').first().click();
  await expect
    .poll(async () => Object.keys(await stored(page)).filter((key) => key.includes('answer')))
    .toHaveLength(2);
  await openChapter(page, 'losing-piles');
  await expect(checksOf(page).first()).toContainText('right last time');
  await expect(checksOf(page).getByRole('button', { pressed: true })).toHaveCount(2);
  await page.evaluate(() => document.fonts.ready);
  expect(await heights()).toEqual(fresh);
});

test('an answer outlives new wording, but not a new right answer', async ({ page }) => {
  await page.goto('/progress/');
  await importFile(page, BACKUP);
  await expect(page.getByRole('status')).toContainText('Imported');
  await openChapter(page, 'losing-piles');
  const question = page.locator('#question-take-from-fifty');
  await expect(question).toContainText('right before an edit');
  await expect(statusOf(page)).toContainText('1 of');

  await page.evaluate(() => {
    const [key] = Object.keys(localStorage).filter((key) => key.includes('answer'));
    localStorage.setItem(key.replaceAll('"19"', '"18"'), localStorage.getItem(key));
    localStorage.removeItem(key);
  });
  await openChapter(page, 'losing-piles');
  await expect(question).toContainText('changed since you answered');
  await expect(question.getByRole('button', { pressed: true })).toHaveCount(0);
  await expect(statusOf(page)).toContainText('0 of');
});

test('everything is exported, erased and imported again', async ({ page }) => {
  await openChapter(page, 'bouton');
  await passCheck(page);
  await page.goto('/progress/');
  const buffer = Buffer.from(`\ufeff${readFileSync(BACKUP, 'utf8').replaceAll('\n', '\r\n')}`);
  await importFile(page, { name: 'from Windows.json', mimeType: 'text/plain', buffer });
  await expect(page.getByText('✓ done')).toHaveCount(2);

  const downloading = page.waitForEvent('download');
  await page.getByRole('button', { name: 'Export everything' }).click();
  const file = await (await downloading).path();
  await page.getByRole('button', { name: 'Erase everything…' }).click();
  await page.getByRole('button', { name: 'Yes, erase everything' }).click();
  await expect(page.getByRole('button', { name: 'Erase everything…' })).toBeFocused();
  expect(await stored(page)).toEqual({});
  await expect(page.getByText('✓ done')).toHaveCount(0);

  await importFile(page, file);
  await expect(page.getByRole('status')).toContainText('1 saved program');
  await expect(page.getByText('✓ done')).toHaveCount(2);
});

test('a newer file is refused, and changes nothing', async ({ page }) => {
  await page.goto('/progress/');
  const buffer = Buffer.from(readFileSync(BACKUP, 'utf8').replace('"format": 1', '"format": 2'));
  await importFile(page, { name: 'next.json', mimeType: 'application/json', buffer });
  await expect(page.getByRole('alert')).toContainText('newer release');
  expect(await stored(page)).toEqual({});
});

test('a browser that saves nothing says so, and still marks', async ({ page }) => {
  await page.addInitScript(() => Object.defineProperty(window, 'localStorage', { value: null }));
  await openChapter(page, 'losing-piles');
  await passCheck(page);
  await expect(statusOf(page)).toContainText('not saving');
});
