import { allows, createSearch } from './search.ts';
import { expect, expectAccessible, expectNoSidewaysScroll, test, typeMove } from './site.ts';

async function open(page, query) {
  await page.goto(`/play/?${query}`);
  const board = page.getByTestId('board');
  await expect(board).toHaveAttribute('data-heaps');
  return board;
}

const marble = (board, heap, take) =>
  board
    .getByRole('slider')
    .nth(heap - 1)
    .locator(`[data-take="${take}"]`);
const button = (page, name) => page.getByRole('button', { name, exact: true });

test('a newcomer loses to the computer from 15 on the home page', async ({ page }) => {
  await page.goto('/');
  const board = page.getByTestId('board');
  await expect(board).toBeInViewport();
  for (const pile of [15, 7, 3, 1]) {
    await expect(board).toHaveAttribute('data-heaps', String(pile));
    await marble(board, 1, 1).click();
  }
  await expect(board).toHaveAttribute('data-winner', '2');
  await expect(board.getByRole('status')).toContainText('The computer wins.');
});

for (const rule of ['any', 'half']) {
  for (const last of ['wins', 'loses']) {
    test(`analysis matches search through a game of ${rule}, last ${last}`, async ({ page }) => {
      const search = createSearch(allows[rule], last);
      const board = await open(
        page,
        `heaps=3,6,7&rule=${rule}&last=${last}&opponent=human&analysis=on`,
      );
      const verdict = page.getByTestId('verdict');
      let heaps = [3, 6, 7];
      let moves = 0;
      for (; heaps.some(Boolean); moves++) {
        await expect(board).toHaveAttribute('data-heaps', heaps.join());
        await expect(verdict).toHaveAttribute(
          'data-mover',
          search.moverWins(heaps) ? 'wins' : 'loses',
        );
        await expect(verdict).toHaveAttribute('data-moves', search.winningOptions(heaps).join(';'));
        const options = search.options(heaps);
        const next = options[(moves * 7 + 1) % options.length];
        const heap = next.findIndex((size, index) => size !== heaps[index]);
        await typeMove(board, heaps[heap] - next[heap], heap + 1);
        heaps = next;
      }
      const firstPlayerWon = (moves % 2 === 1) === (last === 'wins');
      await expect(board).toHaveAttribute('data-winner', firstPlayerWon ? '1' : '2');
      await expect(verdict).toHaveCount(0);
    });
  }
}

test('pointing previews a move on the board and in the table', async ({ page }) => {
  const board = await open(page, 'analysis=on');
  const table = page.getByTestId('nim-sum');
  await expect(table).toHaveAttribute('data-value', '2');
  await expect(table.locator('tfoot').getByText('odd')).toHaveCount(1);
  await marble(board, 1, 2).hover();
  await expect(board.locator('.chosen')).toHaveCount(2);
  await expect(table.locator('tfoot').getByText('odd')).toHaveCount(0);
  await expect(board).toHaveAttribute('data-heaps', '3,4,5');
  await expectAccessible(page);

  await table.getByRole('row', { name: 'Heap 3' }).getByRole('cell').first().hover();
  await expect(board.locator('.lit')).toHaveCount(4);
});

test('the keyboard alone plays a move, and it is announced', async ({ page }) => {
  const board = await open(page, 'opponent=human');
  await board.getByRole('slider').first().focus();
  for (const key of ['Tab', 'End', 'ArrowLeft', 'Enter']) await page.keyboard.press(key);
  await expect(board).toHaveAttribute('data-heaps', '3,1,5');
  await expect(board.getByRole('status')).toContainText('Player 1 took 3 from heap 2');
});

test('a move among many heaps is told in a line, and the table stays put', async ({ page }) => {
  const board = await open(page, `heaps=${Array(12).fill(1000)}&opponent=human&analysis=on`);
  const table = page.getByTestId('nim-sum');
  const top = () => table.evaluate((table) => table.getBoundingClientRect().top + scrollY);
  const before = await top();
  await typeMove(board, 1);
  await expect(board.getByRole('status')).toContainText('took 1 from heap 1, leaving 999 there.');
  await expect(page.getByTestId('verdict').getByRole('button')).toHaveCount(11);
  expect(await top()).toBe(before);
});

for (const width of [360, 1280]) {
  test(`heaps far down a board ${width} px wide keep their room, and can be played`, async ({
    page,
  }) => {
    await page.setViewportSize({ width, height: 720 });
    const heaps = Array.from({ length: 32 }, (_, heap) => [5, 128, 200, 30][heap % 4]);
    const board = await open(page, `heaps=${heaps}&opponent=human`);
    const { height } = await board.boundingBox();
    for (const heap of await board.getByRole('slider').all()) {
      await heap.scrollIntoViewIfNeeded();
      await expect(heap.locator('[data-take]').last()).toBeVisible();
    }
    expect((await board.boundingBox()).height).toBeCloseTo(height, 0);
    await marble(board, 29, 5).click();
    await expect(board).toHaveAttribute('data-heaps', `${heaps.with(28, 0)}`);
  });
}

test.describe('on a phone', () => {
  test.use({ hasTouch: true, viewport: { width: 360, height: 740 } });

  test('one tap previews and a second takes', async ({ page }) => {
    const board = await open(page, 'heaps=15&rule=half&last=loses&opponent=human');
    await marble(board, 1, 3).tap();
    await expect(board.locator('.chosen')).toHaveCount(3);
    await expect(board).toHaveAttribute('data-heaps', '15');
    await expect(board.getByRole('status')).toContainText('Tap again to take 3.');
    await marble(board, 1, 3).tap();
    await expect(board).toHaveAttribute('data-heaps', '12');
    await expect(board.getByRole('status')).toContainText('Player 1 took 3');
  });

  test('32 heaps of up to 10^15 are solved exactly, and fit', async ({ page }) => {
    const heaps = Array.from({ length: 32 }, (_, index) => 10n ** 15n - 7n ** BigInt(index % 17));
    await open(page, `heaps=${heaps}&analysis=on`);
    const sum = heaps.reduce((a, b) => a ^ b);
    await expect(page.getByTestId('nim-sum')).toHaveAttribute('data-value', String(sum));
    await expectNoSidewaysScroll(page);
  });
});

for (const [width, perRow] of [
  [1280, 20],
  [360, 10],
]) {
  test(`each of 127 marbles can be pointed at, at ${width} px, and the page keeps still`, async ({
    page,
  }) => {
    await page.setViewportSize({ width, height: 1200 });
    const board = await open(page, 'heaps=127&rule=any&opponent=human');
    const heap = board.getByRole('slider');
    const box = await heap.boundingBox();
    const side = box.height / Math.ceil(127 / perRow);
    expect(side).toBeGreaterThanOrEqual(24);
    const middleOf = (index) => [
      box.x + ((index % perRow) + 0.5) * side,
      box.y + (Math.floor(index / perRow) + 0.5) * side,
    ];
    for (let left = 126; left >= 0; left--) {
      await page.mouse.move(...middleOf(left));
      await expect(board.locator('.count')).toHaveText(`Pile 127 → ${left}`);
      expect((await heap.boundingBox()).height).toBe(box.height);
    }
    await page.mouse.click(...middleOf(64));
    await expect(board).toHaveAttribute('data-heaps', '64');
  });
}

test('marbles fly out when they are taken, but not for a link or an undo', async ({ page }) => {
  const board = await open(page, 'heaps=3,4,5&opponent=human&moves=3:1');
  const leaving = board.locator('.leaving');
  await expect(leaving).toHaveCount(0);
  await marble(board, 1, 2).click();
  await expect(leaving).toHaveCount(2);
  await marble(board, 2, 3).click();
  await expect(leaving).toHaveCount(3);
  await button(page, 'Undo').click();
  await expect(board).toHaveAttribute('data-heaps', '1,4,4');
  await expect(leaving).toHaveCount(0);
  await button(page, 'Redo').click();
  await expect(leaving).toHaveCount(3);
});

test('a million marbles can be taken by pointing', async ({ page }) => {
  const board = await open(page, 'heaps=1000000&opponent=human');
  await board.locator('[data-trough]').click();
  await expect(board).toHaveAttribute('data-heaps', /^(49|50)\d{4}$/);
});

test('an illegal move says why and changes nothing', async ({ page }) => {
  const board = await open(page, 'heaps=15&rule=half&last=loses');
  for (const [typed, reason] of [
    ['8', 'at most 7'],
    ['0', 'at least 1'],
    ['-2', 'at least 1'],
    ['1.5', 'not a whole number'],
    ['1,000', 'ambiguous'],
  ]) {
    await typeMove(board, typed);
    await expect(page.getByRole('alert')).toContainText(reason);
  }
  await marble(board, 1, 12).click();
  await expect(page.getByRole('alert')).toContainText('at most 7');
  await expect(board).toHaveAttribute('data-heaps', '15');
});

test('hint, undo, redo and restart, with the computer moving first', async ({ page }) => {
  const board = await open(page, 'heaps=15&rule=half&last=loses&first=computer');
  await expect(board).toHaveAttribute('data-heaps', '14');
  await expect(button(page, 'Undo')).toBeDisabled();
  await button(page, 'Hint').click();
  await expect(board.getByRole('status')).toContainText('take 7');
  await typeMove(board, 7);
  await expect(board).toHaveAttribute('data-heaps', '6');
  await button(page, 'Undo').click();
  await expect(board).toHaveAttribute('data-heaps', '14');
  await button(page, 'Redo').click();
  await expect(board).toHaveAttribute('data-heaps', '6');
  await button(page, 'Restart').click();
  await expect(board).toHaveAttribute('data-heaps', '14');
});

test('the address holds the set-up and the game', async ({ page }) => {
  const board = await open(page, 'opponent=human');
  const heaps = page.getByRole('textbox', { name: 'Heaps' });
  await heaps.fill('1,000');
  await heaps.press('Enter');
  await expect(page.getByRole('alert')).toContainText('ambiguous');
  await heaps.fill('(2;6;9)');
  await heaps.press('Enter');
  await page.getByRole('radio', { name: 'Loses' }).check();
  await typeMove(board, 4, 3);
  await expect(page).toHaveURL('/play/?heaps=2,6,9&rule=any&last=loses&opponent=human&moves=3:4');
  await page.reload();
  await expect(board).toHaveAttribute('data-heaps', '2,6,5');
});

for (const [query, named] of [
  ['heaps=3,x', 'heaps=3,x'],
  ['heaps=1000000000000001', 'too large'],
  [`heaps=${'1,'.repeat(50_000)}`, 'limit is 32'],
  ['rule=<b>third</b>', 'rule=<b>third</b>'],
  ['last=maybe', 'last=maybe'],
  ['moves=1:9', 'Heap 1 has only 3'],
]) {
  test(`a link is refused for ${named}`, async ({ page }) => {
    await page.goto(`/play/?${query}`);
    await expect(page.getByRole('alert')).toContainText(named);
    await expect(page.getByTestId('board')).toHaveCount(0);
  });
}

test('a review shows the missed wins, replays by link, and plays on', async ({ page }) => {
  const game = 'heaps=100&rule=half&last=loses&opponent=human&moves=23,37,20,5,7,4,1,1,1,1';
  const board = await open(page, game);
  await button(page, 'Review').click();
  await page.getByRole('link', { name: 'Replay this game' }).click();
  await expect(board).toHaveAttribute('data-winner', '1');

  const misses = page.getByRole('list', { name: 'Missed wins' }).getByRole('button');
  await expect(misses).toHaveText([
    /100: taking\s+37/,
    /77: taking\s+14/,
    /40: taking\s+9/,
    /8: taking\s+1/,
  ]);
  await misses.nth(2).click();
  await expect(board).toHaveAttribute('data-heaps', '40');
  await expect(board).toContainText('40 → 31');
  await expectAccessible(page);
  await button(page, 'Play on from here').click();
  await expect(misses).toHaveCount(2);
  await typeMove(board, 9);
  await expect(board).toHaveAttribute('data-heaps', '31');
});

test('a long game lists its missed wins a few at a time', async ({ page }) => {
  // From a pile above 1, taking one marble always misses the win.
  await open(page, `heaps=100&opponent=human&review=on&moves=${Array(50).fill(1)}`);
  const misses = page.getByRole('list', { name: 'Missed wins' }).getByRole('button');
  await expect(misses).toHaveCount(30);
  await expect(page.getByText('the first 30 of 50 missed wins')).toBeVisible();
  await button(page, 'List more').click();
  await expect(misses).toHaveCount(50);
  await expect(misses.last()).toContainText(/51: taking\s+51/);
});

test('the focus stays in the analysis when one of its moves is played', async ({ page }) => {
  const board = await open(page, 'analysis=on&opponent=human');
  await page.getByTestId('verdict').getByRole('button').press('Enter');
  await expect(board).toHaveAttribute('data-heaps', '1,4,5');
  await expect(page.getByRole('group', { name: 'Analysis' })).toBeFocused();
});

test('the set-up is not pushed down by panels that come late', async ({ page }) => {
  await page.setViewportSize({ width: 360, height: 1400 });
  await page.route('**/chunks/*', (route) => setTimeout(() => route.continue(), 200));
  await page.goto('/play/?analysis=on&review=on');
  await page.getByRole('heading', { name: 'Set-up' }).waitFor();
  expect(await page.getByRole('group', { name: /^(Analysis|Game review)$/ }).count()).toBe(2);
});
