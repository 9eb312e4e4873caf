import { expect, expectNoSidewaysScroll, openFigure, test, typeMove } from './site.ts';

test('a chart, a board, a sentence and a formula share one pile', async ({ page }) => {
  await page.goto('/learn/losing-piles/');
  const board = (await openFigure(page, 'board')).getByTestId('board');
  const chart = (await openFigure(page, 'winning-take')).getByRole('slider');
  const sentence = page.locator('p', { hasText: 'The board has' });

  await chart.press('ArrowRight');
  await expect(board).toHaveAttribute('data-heaps', '21');
  await expect(sentence).toContainText('The board has 21 marbles');
  await expect(sentence.locator('math')).toHaveText('21−15=6');
  await expect(sentence.locator('.katex-html')).toHaveText('21−15=6');

  await typeMove(board, 1);
  await expect(chart).toHaveAttribute('aria-valuenow', '15');
  await expect(sentence).toContainText('a pile of 15, which is losing');
});

test('the reader colours the piles, and is stopped at a mistake', async ({ page }) => {
  await page.goto('/learn/losing-piles/');
  const figure = await openFigure(page, 'colour-piles');
  const colour = (name) => figure.getByRole('button', { name }).click();
  await colour('losing');
  await colour('losing');
  await expect(figure).toContainText('Not quite. From 2 you can leave 1');
  for (let pile = 2; pile <= 16; pile++)
    await colour([3, 7, 15].includes(pile) ? 'losing' : 'winning');
  await expect(figure).toContainText('piles are 1, 3, 7, 15.');
});

test('a question gives feedback for the answer that was picked', async ({ page }) => {
  await page.goto('/learn/take-half/');
  await openFigure(page, 'board');
  const question = page.locator('#question-most-from-nine');
  await expect(question.getByText('Right.')).toBeHidden();
  await question.getByRole('button', { name: '5' }).click();
  await expect(question.getByText('That rounds 4.5 up.')).toBeVisible();
  await question.getByRole('button', { name: '4' }).click();
  await expect(question.getByText('Right.')).toBeVisible();
  await expect(question.getByText('That rounds 4.5 up.')).toBeHidden();
});

test('a board far above the reader still answers the figures beside it', async ({ page }) => {
  await page.setViewportSize({ width: 360, height: 500 });
  await page.goto('/learn/nim-sum/#how-nim-sums-behave');
  const board = page.locator('.beside').last().getByTestId('board');
  await expect(board).not.toBeInViewport();
  await expect(board).toHaveAttribute('data-heaps', /\d/);
});

test("Bouton's proof is worked on the reader's position", async ({ page }) => {
  await page.setViewportSize({ width: 360, height: 740 });
  await page.goto('/learn/bouton/');
  const field = (await openFigure(page, 'board')).getByRole('textbox', { name: 'Heaps' });
  for (const [heaps, line] of [
    ['13 12 8', 'so take 9 from heap 1'],
    ['1 2 3', 'look one move ahead, at (1, 2, 2)'],
    ['7', 'from which there is no move at all'],
    ['0 0', 'No marbles are left'],
    ['1000000000000000 999999999999999 5', 'from heap 1'],
  ]) {
    await field.fill(heaps);
    await field.press('Enter');
    await expect(page.getByRole('note').filter({ hasText: line }).first()).toBeVisible();
    await expectNoSidewaysScroll(page);
  }
});

test.describe('without JavaScript', () => {
  test.use({ javaScriptEnabled: false });

  test('prose, maths, anchors and the way on all work', async ({ page }) => {
    await page.goto('/');
    await page.getByRole('link', { name: 'The losing piles' }).first().click();
    await expect(page.locator('.claim .katex-html').first()).toBeVisible();
    await expect(page.locator('.claim math').first()).toHaveText('2k−1');
    await expect(page.getByTestId('board').first()).not.toHaveAttribute('data-heaps');
    await page.getByRole('link', { name: 'The proof', exact: true }).click();
    await expect(page).toHaveURL(/#the-proof$/);
    await page.locator('a[rel=prev]').click();
    await expect(page.getByRole('heading', { level: 1 })).toHaveText('Take up to half');
  });
});

test('far figures sleep through a move, and wake for Tab', async ({ page }) => {
  await page.goto('/learn/computer-player/');
  const board = page.getByTestId('board').first();
  await expect(board).toHaveAttribute('data-heaps', '63');
  await board.getByTestId('take-count').pressSequentially('1\n');
  await expect(board).toHaveAttribute('data-heaps', '31');
  await page.waitForLoadState('networkidle');
  const far = page.locator('[data-figure="stepper"] .asleep');
  await expect(far).toHaveCount(1);
  await page.keyboard.press('Tab');
  await expect(far).toHaveCount(0);
});
