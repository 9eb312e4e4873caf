import { builtPages } from '../tools/pages.ts';
import { expect, expectAccessible, test, typeMove } from './site.ts';

const DECKS = builtPages().filter((path) => path.startsWith('/teach/slides/'));
const SCREENS = [
  { width: 1024, height: 768 },
  { width: 1920, height: 1080 },
];
const STEPS = '[data-next]:not([aria-disabled="true"])';

async function openSlide(page, place) {
  await page.goto(`/teach/slides/${place}`);
  const slide = page.getByTestId('slide');
  await expect(slide).toBeVisible();
  await expect(page.locator('figure .asleep')).toHaveCount(0);
  return slide;
}

/** What is wrong with the way that a slide fills the screen. */
function faultsOf(slide) {
  const room = slide.querySelector('.room');
  const pane = slide.querySelector('.pane');
  const body = slide.querySelector('.body');
  const { right, bottom } = slide.getBoundingClientRect();
  const page = document.documentElement;
  const faults = {
    'the page scrolls': page.scrollWidth > innerWidth || page.scrollHeight > innerHeight,
    'it is off the screen': right > innerWidth + 4 || bottom > innerHeight,
    'it overflows': body.getBoundingClientRect().bottom > room.getBoundingClientRect().bottom + 1,
    'it scrolls': pane.style.overflowY !== '',
    'it is too small to read': Number(getComputedStyle(pane).scale) < 0.75,
    'it shows a refusal': slide.querySelector('[role="alert"]') !== null,
  };
  return Object.keys(faults).filter((fault) => faults[fault]);
}

for (const path of DECKS) {
  for (const viewport of SCREENS) {
    test(`Page Down presents ${path} at ${viewport.width} px`, async ({ page }) => {
      test.slow();
      await page.setViewportSize(viewport);
      const slide = await openSlide(page, path.replace('/teach/slides/', ''));
      const count = Number(await slide.getAttribute('data-count'));
      let clicks = 0;
      for (let index = 0; index < count; index++) {
        for (let hasSteps = true; hasSteps;) {
          await expect(slide).toHaveAttribute('data-index', String(index));
          await expect.poll(() => slide.evaluate(faultsOf), `slide ${index + 1}`).toEqual([]);
          hasSteps = (await slide.locator(STEPS).count()) > 0;
          await page.keyboard.press('PageDown');
          expect(++clicks).toBeLessThan(100);
        }
      }
      await expect(slide).toHaveAttribute('data-index', String(count - 1));
    });
  }
}

/** Holds a page's scripts back until the returned function is called. */
async function holdScripts(page) {
  let release;
  const held = new Promise((resolve) => (release = resolve));
  await page.route('**/*.js', (route) => held.then(() => route.continue()));
  return release;
}

for (const [width, height, scale] of [
  [1280, 720, 684 / 480],
  [1024, 768, 1024 / 680],
  [360, 740, 1],
]) {
  test(`the title slide is in its place before any script at ${width} px`, async ({ page }) => {
    await page.setViewportSize({ width, height });
    const release = await holdScripts(page);
    await page.goto('/teach/slides/bouton/', { waitUntil: 'commit' });
    await expect(page.getByRole('button', { name: 'Go on' })).toBeVisible();
    await page.evaluate(() => document.fonts.ready);
    await expect(page.locator('.slide:visible')).toHaveCount(1);
    const words = page.locator('.slides').getByText('One number decides every game');
    const early = await words.boundingBox();
    expect((await page.getByRole('heading').boundingBox()).y).toBeCloseTo((14 + 70) * scale, 0);
    release();
    await expect(page.getByTestId('slide')).toHaveAttribute('data-index', '0');
    expect(await words.boundingBox()).toEqual(early);
  });
}

test('a link shows no slide but its own, and an early click counts', async ({ page }) => {
  const release = await holdScripts(page);
  await page.goto('/teach/slides/while-lab/#find-your-partner', { waitUntil: 'commit' });
  await expect(page.getByRole('button', { name: 'Go on' })).toBeVisible();
  await expect(page.locator('.slide:visible')).toHaveText([/Find your partner/]);
  await page.keyboard.press('PageDown');
  release();
  await expect(page.getByTestId('slide')).toContainText('Can the class beat the computer?');
});

for (const id of ['how-many-checks', 'your-turn-manage-the-pile']) {
  test(`the linked slide “${id}” is fitted before any script, except on a reload`, async ({
    page,
  }) => {
    await page.setViewportSize({ width: 1024, height: 600 });
    const release = await holdScripts(page);
    await page.goto(`/teach/slides/while-lab/#${id}`, { waitUntil: 'commit' });
    const body = page.locator('.body:visible');
    const early = [await body.boundingBox(), await body.innerText()];
    release();
    await expect(page.getByTestId('slide')).toBeVisible();
    expect([await body.boundingBox(), await body.innerText()]).toEqual(early);

    await holdScripts(page);
    await page.reload({ waitUntil: 'commit' });
    await expect(page.getByRole('button', { name: 'Go on' })).toBeVisible();
    await expect(body).toHaveCount(0);
  });
}

test('the presenter’s window shows notes before any script, unless it has slides to follow', async ({
  page,
}) => {
  await holdScripts(page);
  const notes = page.getByText('The topics and small examples follow');
  await page.goto('/teach/presenter/bouton/', { waitUntil: 'commit' });
  await expect(notes).toBeVisible();
  await page.goto('/teach/presenter/bouton/?again#showing', { waitUntil: 'commit' });
  await expect(notes).toBeAttached();
  await expect(notes).toBeHidden();
});

test('the next slide is fitted before the click, unseen and out of reach', async ({ page }) => {
  await page.setViewportSize({ width: 1024, height: 600 });
  await openSlide(page, 'while-lab/#how-many-checks');
  const next = page.locator('section.present + section');
  const fitted = await next.locator('.pane').getAttribute('style');
  await page.keyboard.press('Shift+PageDown');
  await expect(page.getByTestId('slide')).toContainText('When does Python look?');
  await expect(page.locator('.pane:visible')).toHaveAttribute('style', fitted);
});

test('a screen reader is told the new slide’s title, and not its answers', async ({ page }) => {
  await openSlide(page, 'while-lab/#can-the-class-beat-the-computer');
  await page.keyboard.press('PageDown');
  const status = page.getByRole('navigation', { name: 'Slides' }).getByRole('status');
  await expect(status).toHaveText(/4 \/ \d+\s+Check the rule/);
  await expect(page.locator('.aria-status')).toContainText('A is right');
  expect(await page.locator('main').ariaSnapshot()).not.toContain('A is right');
});

test('a renamed slide keeps its address', async ({ page }) => {
  const slide = await openSlide(page, 'while-lab/#test-body-test-again');
  await expect(slide).toContainText('Condition, body, and round again');
});

test('the class can read the lab’s address, and what a program prints', async ({
  page,
  baseURL,
}) => {
  const slide = await openSlide(page, 'while-lab/#your-turn-manage-the-pile');
  await expect(slide.getByRole('link').last()).toHaveText(`${new URL(baseURL).host}/lab/`);
  for (let click = 0; click < 3; click++) await page.keyboard.press('PageDown');
  await expect(slide.getByTestId('console')).toContainText('1 wins');
});

test('a click colours the rest of the piles, and the next goes on', async ({ page }) => {
  const slide = await openSlide(page, 'while-lab/#why-did-we-lose-from-15');
  await page.keyboard.press('PageDown');
  await expect(slide).toContainText('piles are 1, 3, 7, 15.');
  await page.keyboard.press('PageDown');
  await expect(slide).toContainText('What comes after 15?');
});

test('Page Up retraces Page Down, through steps and reveals', async ({ page }) => {
  const slide = await openSlide(page, 'bouton/#find-the-move');
  const seen = [];
  const look = () => slide.evaluate((element) => element.innerText);
  for (let click = 0; click < 7; click++) {
    seen.push(await look());
    await page.keyboard.press('PageDown');
    await expect.poll(look).not.toBe(seen.at(-1));
  }
  for (const text of seen.toReversed()) {
    await page.keyboard.press('PageUp');
    await expect.poll(look).toBe(text);
  }
});

test('typing a move never changes the slide, and the clicker still does', async ({ page }) => {
  const slide = await openSlide(page, 'while-lab/#can-the-class-beat-the-computer');
  const board = slide.getByTestId('board');
  await board.getByTestId('take-count').click();
  for (const key of '3 ArrowLeft ArrowRight ArrowDown Space Home End b o f'.split(' ')) {
    await page.keyboard.press(key);
  }
  await expect(board.getByTestId('take-count')).toHaveValue('3 bof');
  await typeMove(board, 3);
  await expect(board).toHaveAttribute('data-heaps', '7');
  await expect(slide).toHaveAttribute('data-index', '2');

  await page.keyboard.press('PageDown');
  await expect(slide).toHaveAttribute('data-index', '3');
  await page.keyboard.press('PageUp');
  await expect(board).toHaveAttribute('data-heaps', '7');

  await board.getByTestId('take-count').click();
  await page.keyboard.press('ArrowRight');
  await page.keyboard.press('ArrowRight');
  await expect(slide).toHaveAttribute('data-index', '3');
});

test('arrows go through a stepper that has the focus, and out again', async ({ page }) => {
  const slide = await openSlide(page, 'while-lab/#toggle-the-player');
  const index = Number(await slide.getAttribute('data-index'));
  await slide.getByTestId('stepper').focus();
  while (await slide.locator(STEPS).count()) await page.keyboard.press('ArrowRight');
  await expect(slide).toHaveAttribute('data-index', String(index));
  await page.keyboard.press('ArrowRight');
  await expect(slide).toHaveAttribute('data-index', String(index + 1));
});

test('a scaled chart is pointed at where it is drawn, and lets the clicker go', async ({
  page,
}) => {
  await page.setViewportSize(SCREENS[1]);
  const slide = await openSlide(page, 'while-lab/#why-did-we-lose-from-15');
  const { x, y, width } = await slide.locator('svg text', { hasText: /^\s*12\s*$/ }).boundingBox();
  await page.mouse.click(x + width / 2, y);
  await expect(slide.getByRole('slider')).toHaveAttribute('aria-valuenow', '12');
  await page.keyboard.press('ArrowRight');
  await expect(slide).toContainText('piles are 1, 3, 7, 15.');
});

test('a reload keeps the place, the game and the hands; a new visit starts afresh', async ({
  page,
}) => {
  const slide = await openSlide(page, 'while-lab/#can-the-class-beat-the-computer');
  await typeMove(slide.getByTestId('board'), 3);
  await expect(slide.getByTestId('board')).toHaveAttribute('data-heaps', '7');
  await page.keyboard.press('PageDown');
  await slide.getByLabel('Hands for A').fill('12');
  await page.keyboard.press('PageDown');
  await expect(slide.getByText('A is right.')).toBeVisible();

  await page.reload();
  await expect(slide).toHaveAttribute('data-index', '3');
  await expect(slide.getByLabel('Hands for A')).toHaveValue('12');
  await expect(slide.getByText('A is right.')).toBeVisible();
  await page.keyboard.press('Shift+PageUp');
  await expect(slide.getByTestId('board')).toHaveAttribute('data-heaps', '7');

  await page.goto('/teach/');
  await page.getByRole('link', { name: /^Slide 3\b/ }).click();
  await expect(slide.getByTestId('board')).toHaveAttribute('data-heaps', '15');
});

test('a class question shows its answer on the figure, and is not progress', async ({ page }) => {
  const slide = await openSlide(page, 'while-lab/#when-does-python-look');
  await slide.getByLabel('Hands for B').fill('20');
  await expect(slide.getByText('C is right.')).toBeHidden();
  await slide.getByRole('button', { name: 'Reveal the answer' }).click();
  await expect(slide.getByText('C is right.')).toBeVisible();
  await expect(slide.getByRole('button', { name: 'C −1 ✓' })).toBeVisible();
  await expect(slide.getByTestId('stepper')).toContainText(/pile\s*-1/);
  await slide.getByRole('button', { name: 'B 0' }).click();
  await expect(slide.getByText('Not B.')).toBeVisible();
  await expectAccessible(page);
  expect(await page.evaluate(() => localStorage.length)).toBe(0);
});

test('blank screen, overview and full screen', async ({ page }) => {
  const slide = await openSlide(page, 'bouton/');
  await page.keyboard.press('b');
  await expect(page.locator('.pause-overlay')).toBeVisible();
  await page.keyboard.press('PageDown');
  await expect(page.locator('.pause-overlay')).toBeHidden();
  await expect(slide).toHaveAttribute('data-index', '0');

  await page.keyboard.press('o');
  await page.locator('.slide').nth(9).click();
  await expect(slide).toHaveAttribute('data-index', '9');
  await expect(page.locator('.slide:visible')).toHaveCount(1);

  await page.keyboard.press('f');
  await expect.poll(() => page.evaluate(() => document.fullscreenElement !== null)).toBe(true);
});

test('the presenter’s window follows the slides, steers them and keeps time', async ({ page }) => {
  const slide = await openSlide(page, 'while-lab/#check-the-rule');
  const opening = page.waitForEvent('popup');
  await page.getByRole('button', { name: 'Presenter window' }).click();
  const presenter = await opening;
  const status = presenter.locator('.controls').first().getByRole('status');
  await expect(status).toContainText('The next click reveals the answer.');
  await expect(presenter.getByText('Rounding down comes back later')).toBeVisible();
  await expect(presenter.getByText('Condition, body, and round again')).toBeVisible();
  await expect(presenter.getByText('Lose to the computer: minutes 3–7 of 50')).toBeVisible();
  await expect(page.getByText('Rounding down comes back later')).toHaveCount(0);
  await expectAccessible(presenter);

  await presenter.locator('[data-turn="now"]').getByLabel('Hands for B').fill('9');
  await expect(slide.getByLabel('Hands for B')).toHaveValue('9');
  await presenter.keyboard.press('PageDown');
  await expect(slide.getByText('A is right.')).toBeVisible();

  await page.reload();
  await expect(slide).toBeVisible();
  await page.keyboard.press('PageDown');
  await expect(status).toContainText('Slide 5 of');

  await page.evaluate(() => (location.hash = '#before-you-go'));
  const following = presenter.waitForEvent('popup');
  await presenter.getByRole('link', { name: 'many heaps' }).click();
  await expect(await following).toHaveURL(/many-heaps/);
  await expect(status).toContainText('This is the end.');
  await page.evaluate(() => (location.hash = '#check-the-rule'));

  await presenter.clock.setFixedTime(Date.now() + 30 * 60_000);
  await expect(presenter.getByText(/\d+ min behind/)).toBeVisible();
});

test('a deck prints every slide, with what it reveals', async ({ page }) => {
  const slide = await openSlide(page, 'bouton/#the-rules');
  const count = Number(await slide.getAttribute('data-count'));
  await page.emulateMedia({ media: 'print' });
  await expect(page.locator('.slide:visible')).toHaveCount(count);
  await expect(page.getByText('But is that a move?')).toBeVisible();
});

test('a link to a late slide of the reading page arrives at it', async ({ page }) => {
  await page.goto('/teach/read/bouton/#now-beat-the-computer');
  await expect(page.locator('[data-testid="board"][data-heaps="6,9,12"]')).toBeInViewport();
  await expect(page.locator('#now-beat-the-computer')).toBeInViewport();
});

test.describe('without scripts', () => {
  test.use({ javaScriptEnabled: false });

  test('a deck can be read with its notes', async ({ page }) => {
    await page.goto('/teach/read/bouton/');
    await expect(page.getByText('But is that a move?')).toBeVisible();
    await expect(page.getByText('ask whether the proof is finished')).toBeVisible();
  });
});
