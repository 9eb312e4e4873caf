import { allows, createSearch } from './search.ts';
import { expect, expectNoSidewaysScroll, openFigure, test, wakeFigures } from './site.ts';

const normal = createSearch(allows.any, 'wins');
const misere = createSearch(allows.any, 'loses');
const written = (heaps) => `(${heaps.join(', ')})`;
const board = (page, index = 0) => page.getByTestId('board').nth(index);
const button = (within, name) => within.getByRole('button', { name });

async function open(page, slug, name) {
  await page.goto(`/learn/${slug}/`);
  await wakeFigures(page);
  const figure = await openFigure(page, name);
  return { figure, status: figure.getByRole('status') };
}

async function setHeaps(page, index, text) {
  const field = (await openFigure(page, 'board', index)).getByLabel('Heaps', { exact: true });
  await field.fill(text);
  await field.press('Enter');
}

test('the map of two heaps is pointed at and chosen from, by keys and mouse', async ({ page }) => {
  const { figure, status } = await open(page, 'many-heaps', 'two-heaps');
  const map = figure.getByRole('application');
  await map.press('ArrowRight');
  await expect(status).toHaveText('(5, 7) is winning: move to (5, 5).');
  await expect(board(page)).toHaveAttribute('data-heaps', '4,7');
  await map.press('Enter');
  await expect(board(page)).toHaveAttribute('data-heaps', '5,7');

  const { width } = await map.boundingBox();
  await map.click({ position: { x: width - 10, y: 10 } });
  await expect(status).toContainText('(9, 9) is losing');
  await expect(board(page)).toHaveAttribute('data-heaps', '9,9');
});

test('the game graph is coloured a position at a time, and sets the board', async ({ page }) => {
  const { figure, status } = await open(page, 'many-heaps', 'game-graph');
  await expect(figure.locator('[data-previous]')).toHaveAttribute('aria-disabled', 'true');
  for (let left = 13; left >= 0; left--) {
    await figure.locator('[data-next]').press('Enter');
    await expect(button(figure, 'not coloured')).toHaveCount(left);
    const [, heaps, word] = /\((.*?)\) is\s+(\w+)/.exec(await status.innerText());
    expect(word === 'winning').toBe(normal.moverWins(heaps.split(',').map(Number)));
  }
  await expect(figure.locator('[data-next]')).toHaveAttribute('aria-disabled', 'true');
  await button(figure, '0 2 2').click();
  await expect(board(page, 1)).toHaveAttribute('data-heaps', '0,2,2');
  await expect(button(figure, '0 2 2')).toHaveAttribute('aria-current', 'true');
});

test('the cloud turns by drag and by keys, and a click chooses from it', async ({ page }) => {
  const { figure } = await open(page, 'many-heaps', 'three-heaps');
  const cloud = figure.getByRole('application').first();
  const picture = () => cloud.locator('canvas').evaluate((canvas) => canvas.toDataURL());
  await cloud.hover();
  const { x, y, width } = await cloud.boundingBox();
  const before = await picture();
  await page.mouse.down();
  await page.mouse.move(x + width * 0.7, y + width / 2, { steps: 3 });
  await page.mouse.up();
  await expect.poll(picture).not.toBe(before);
  await expect(board(page, 1)).toHaveAttribute('data-heaps', '1,2,3');
  const dragged = await picture();
  await cloud.press('ArrowUp');
  await expect.poll(picture).not.toBe(dragged);

  await page.emulateMedia({ reducedMotion: 'reduce' });
  await button(figure, 'From above').click();
  await expect(async () => {
    await cloud.click({ position: { x: width * 0.536, y: width * 0.536 } });
    await expect(board(page, 1)).toHaveAttribute('data-heaps', '4,3,7', { timeout: 500 });
  }).toPass();
  await expect(figure.getByRole('slider')).toHaveValue('7');
});

test('marbles regroup into binary', async ({ page }) => {
  const { figure, status } = await open(page, 'nim-sum', 'bundles');
  await button(figure, 'To the end').click();
  await expect(figure).toContainText('13 = 8 + 4 + 1 = 1101');
  await expect(status).toContainText('the 1s column');
  await button(figure, 'Take one from heap 1').click();
  await expect(status).toContainText('Every column is even');
  await expect(page.getByText('Your first heap is')).toContainText('1100');
});

test('flipped bits are refused when they add marbles, and played when they win', async ({
  page,
}) => {
  const { figure, status } = await open(page, 'nim-sum', 'flip-bits');
  await button(figure, 'Heap 1, 4s').click();
  await button(figure, 'Heap 1, 1s').click();
  await expect(status).toContainText('That would add 5 marbles to heap 1');
  await expect(button(figure, 'Play this move')).toBeDisabled();
  await button(figure, 'Heap 3, 4s').click();
  await expect(status).toContainText('leaves the 1s column odd');
  await button(figure, 'Heap 3, 1s').click();
  await expect(status).toContainText(written(normal.winningOptions([2, 3, 4])[0]));
  await button(figure, 'Play this move').click();
  await expect(board(page, 1)).toContainText('The computer took');
});

test('the walk-through finds each winning move', async ({ page }) => {
  const { figure, status } = await open(page, 'nim-sum', 'find-move');
  await button(page, 'Set up (13, 12, 8)').click();
  for (const text of ['is the 8s', 'Heaps 1, 2 and 3', 'flip the 8s and 1s', 'new size']) {
    await figure.locator('[data-next]').click();
    await expect(status).toContainText(text);
  }
  for (const [index, after] of normal.winningOptions([13, 12, 8]).entries()) {
    await figure.getByRole('radio').nth(index).check();
    await expect(status).toContainText(written(after));
  }

  await setHeaps(page, 1, '1 2 3');
  await expect(status).toContainText('No column is odd');
  await setHeaps(page, 1, '100 200');
  await expect(figure.getByRole('alert')).toContainText('room for 6 heaps of up to 31');
});

test('a square of the nim-sum grid sets up a losing position', async ({ page }) => {
  const { figure, status } = await open(page, 'nim-sum', 'nim-sum-grid');
  await figure.getByRole('application').press('ArrowUp');
  await expect(status).toContainText('2 ⊕ 4 = 6');
  await page.keyboard.press('Enter');
  await expect(board(page, 1)).toHaveAttribute('data-heaps', '2,4,6');
});

test('the two endings’ maps differ only among heaps of 0 and 1', async ({ page }) => {
  const { figure, status } = await open(page, 'misere', 'both-endings');
  await button(page, 'Set up (1, 1, 2)').click();
  await expect(status).toContainText(
    [normal, misere].map((search) => written(search.winningOptions([1, 1, 2])[0])),
  );
  await expect(figure).toContainText('differ in 0 of');
  await figure.getByRole('slider').fill('1');
  await expect(figure).toContainText('differ in 4 of');
  await setHeaps(page, 0, '1 3 5 7');
  await expect(status.first()).toContainText('off this map');
});

test('the endgame shows the move that search finds under each ending', async ({ page }) => {
  const { figure, status } = await open(page, 'misere', 'endgame');
  for (const singles of [1, 2, 5]) {
    await figure.getByLabel('Singles').fill(`${singles}`);
    const heaps = [5, ...Array(singles).fill(1)];
    await expect(status).toContainText(
      [normal, misere].map((search) => written(search.winningOptions(heaps)[0])),
    );
  }
});

for (const [slug, link, heaps] of [
  ['nim-sum', 'replay that move', '2,2'],
  ['nim-sum', 'replay this move', '2,3,1'],
  ['misere', 'replay that game', '0,0'],
]) {
  test(`${slug}: “${link}” ends at ${heaps}`, async ({ page }) => {
    await page.goto(`/learn/${slug}/`);
    await page.getByRole('link', { name: link }).click();
    await expect(page).toHaveURL(/\/play\//);
    await expect(board(page)).toHaveAttribute('data-heaps', heaps);
    if (slug === 'misere') await expect(board(page)).toHaveAttribute('data-winner', '2');
  });
}

test('the Nimatron is beaten by the moves that search finds', async ({ page }) => {
  const { figure, status } = await open(page, 'history', 'nimatron');
  const rows = button(figure, /^Row/);
  for (;;) {
    const heaps = await rows.evaluateAll((rows) => rows.map((row) => +row.ariaLabel.split(' ')[2]));
    const [after] = normal.winningOptions(heaps);
    const row = heaps.findIndex((size, heap) => size > after[heap]);
    await rows.nth(row).click({ clickCount: heaps[row] - after[row] });
    if (after.every((size) => size === 0)) break;
    await expect(rows.nth((row + 1) % 4)).toBeDisabled();
    await button(figure, 'Machine’s turn').click();
    await expect(status).toContainText('Your turn');
  }
  await expect(status).toContainText('Nim Champ');
  await figure.getByRole('link').click();
  await expect(board(page)).toHaveAttribute('data-winner', '1');
});

test('each entry of the timeline leads to a picture and its sources', async ({ page }) => {
  const { figure } = await open(page, 'history', 'timeline');
  await expect(figure.getByRole('link')).toHaveCount(8);
  for (const link of await figure.getByRole('link').all()) {
    await link.click();
    const entry = page.locator(await link.evaluate((link) => link.hash));
    await expect(entry.getByRole('img')).toBeInViewport();
    await expect(entry.locator('p:last-child a[href^="http"]').first()).toBeVisible();
  }
});

test('the focus stays in a figure whose move has just been played', async ({ page }) => {
  const walk = await open(page, 'nim-sum', 'find-move');
  await button(walk.figure, 'To the end').press('Enter');
  await button(walk.figure, 'Play this move').press('Enter');
  await expect(board(page, 1)).toContainText('The computer took');
  await expect(button(walk.figure, 'Play this move')).toBeFocused();

  const { figure, status } = await open(page, 'bouton', 'every-move');
  await button(figure, 'take 2 for a nim-sum of 0').press('Enter');
  await expect(status).toHaveText('(1, 4, 5) has nim-sum 0, and no move leaves a nim-sum of 0.');
  await expect(status).toBeFocused();
});

test('each case of the misère proof has an example that is worked', async ({ page }) => {
  await open(page, 'misere', 'board');
  for (const heaps of ['(1, 1, 1)', '(1, 1, 5)', '(3, 4, 5)']) {
    const example = button(page.locator('p', { hasText: 'large, as in' }), `Set up ${heaps}`);
    await example.press('Enter');
    await expect(page.getByText('This is your case')).toContainText(heaps);
    await expect(example).toBeFocused();
  }
});

test.describe('on the narrowest phone', () => {
  test.use({ hasTouch: true, isMobile: true, viewport: { width: 320, height: 640 } });

  test('the game graph’s positions do not overlap, or move when tapped', async ({ page }) => {
    const { figure } = await open(page, 'many-heaps', 'game-graph');
    await button(figure, 'To the end').tap();
    const nodes = await button(figure, / is (winning|losing)$/).all();
    const boxes = await Promise.all(nodes.map((node) => node.boundingBox()));
    const overlaps = (a, b) => a !== b && a.y === b.y && a.x <= b.x && b.x < a.x + a.width;
    expect(boxes).toHaveLength(14);
    expect(boxes.filter((a) => boxes.some((b) => overlaps(a, b)))).toEqual([]);
    await button(figure, /^0 2 2/).tap();
    await expect(board(page, 1)).toHaveAttribute('data-heaps', '0,2,2');
  });

  test('the longest sum of bundles fits', async ({ page }) => {
    await page.goto('/embed/bundles/?heaps=15&step=4');
    const sum = page.getByText('= 8 + 4 + 2 + 1');
    const { x, width } = await sum.boundingBox();
    expect(x + width).toBeLessThanOrEqual(320);
    await expectNoSidewaysScroll(page);
  });

  test('a tapped bit lights its marbles until a tap elsewhere', async ({ page }) => {
    const { figure } = await open(page, 'bouton', 'board');
    await figure.getByRole('row', { name: 'Heap 3' }).getByRole('cell').first().tap();
    await expect(figure.locator('.lit')).toHaveCount(4);
    await figure.getByText('The mover loses when').tap();
    await expect(figure.locator('.lit')).toHaveCount(0);
  });
});
