import { readFileSync } from 'node:fs';
import { expect, expectAccessible, test } from './site.ts';

test('the plan runs for 50 minutes without a gap', async ({ page }) => {
  await page.goto('/teach/');
  const times = await page.locator('.activity h3 span').allTextContents();
  expect(times.join(' ').replaceAll(' min', '')).toBe(
    '0–3 3–7 7–13 13–20 20–30 30–34 34–41 41–45 45–47 47–50',
  );
});

test('the roll is taken, paired and saved, and no name leaves the browser', async ({ page }) => {
  await page.goto('/teach/', { waitUntil: 'networkidle' });
  const requests = [];
  page.on('request', (request) => requests.push(request.url() + request.postData()));
  await page
    .getByLabel('Class list')
    .fill('1. Lovelace, Ada\n\nAlan\n<b>Grace</b>\n=SUM(A)\nEmmy\nWei');
  await page.getByLabel('Wei', { exact: true }).uncheck();
  await page.getByRole('button', { name: 'Draw pairs' }).click();
  const pairs = page.getByRole('list', { name: 'Pairs' }).getByRole('listitem');
  await expect(pairs).toHaveCount(2);
  const drawn = await pairs.allTextContents();
  const groups = drawn.map((text) => text.split(' & '));
  expect(groups.map(({ length }) => length)).toEqual([2, 3]);
  expect(groups.flat().sort()).toEqual(['<b>Grace</b>', '=SUM(A)', 'Ada Lovelace', 'Alan', 'Emmy']);
  await expectAccessible(page);

  const saving = page.waitForEvent('download');
  await page.getByRole('button', { name: 'Save the roll as CSV' }).click();
  const csv = readFileSync(await (await saving).path(), 'utf8');
  const pair = groups.findIndex((group) => group.includes('Ada Lovelace')) + 1;
  expect(csv).toContain(`name,id,present,pair,date\nAda Lovelace,,yes,${pair},`);
  expect(csv).toContain("\n'=SUM(A),,yes,");
  expect(csv).toContain('\nWei,,no,,');
  expect(requests.join()).not.toContain('Lovelace');

  await page.reload();
  await expect(pairs).toHaveText(drawn);
  await page.getByLabel('Wei', { exact: true }).check();
  await expect(pairs).toHaveText([
    drawn[0],
    groups[1].slice(0, 2).join(' & '),
    `${groups[1][2]} & Wei`,
  ]);
});

test('the same seed gives the same worksheet, and its key is right', async ({ page }) => {
  async function sheet(seed) {
    await page.goto(`/teach/worksheet/?seed=${seed}&skills=nim-sum&versions=2&level=1`);
    return page.getByRole('region', { name: 'Nim worksheet A' }).getByRole('list').innerText();
  }
  const [first, other, again] = [await sheet(7), await sheet(8), await sheet(7)];
  expect(again).toBe(first);
  expect(other).not.toBe(first);

  const items = (name) => page.getByRole('region', { name }).getByRole('listitem');
  const question = await items('Nim worksheet B').first().locator('p').first().innerText();
  const sum = question.match(/\d+/g).reduce((sum, heap) => sum ^ heap, 0);
  await expect(items('Answer key B').first().locator('b')).toHaveText(new RegExp(`^${sum}\\b`));
});

test('a trace table’s key ends at the false condition, and its sheet has spare rows', async ({
  page,
}) => {
  await page.goto('/teach/worksheet/?seed=wk3&skills=trace-table&each=1');
  const rows = (name) => page.getByRole('region', { name }).getByRole('row');
  await expect(rows('Answer key A').last()).toContainText('False');
  expect(await rows('Nim worksheet A').count()).toBeGreaterThan(await rows('Answer key A').count());
});

for (const format of ['A4', 'Letter']) {
  test(`on ${format}, each sheet and each key has a page of its own`, async ({ page }) => {
    await page.goto('/teach/worksheet/?skills=nim-sum,binary&versions=3');
    await expect(page.getByRole('region', { name: 'Answer key C' })).toBeVisible();
    const pdf = await page.pdf({ format });
    expect(pdf.toString('latin1').match(/\/Type \/Page\b/g)).toHaveLength(6);
  });
}

test('a worksheet link past the limits is refused', async ({ page }) => {
  await page.goto('/teach/worksheet/?versions=1000');
  await expect(page.getByRole('alert')).toContainText('from 1 to 26');
});
