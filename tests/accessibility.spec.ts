// What pages.spec.ts cannot see on a page at rest, in its two usual sizes.
import { builtPages } from '../tools/pages.ts';
import { faultsOnTabbing } from './keyboard.ts';
import { LabPage } from './lab.ts';
import {
  expect,
  expectAccessible,
  expectNoSidewaysScroll,
  openFigure,
  test,
  typeMove,
  wakeFigures,
} from './site.ts';

const LAPTOP = { width: 1280, height: 800 };
const ZOOMED = { width: 640, height: 400 };
const NARROWEST = { width: 320, height: 640 };

/** An embed's figure is in a chapter too, and a projector takes its own keys. */
const PAGES = builtPages().filter((path) => !/^\/(embed|teach\/(slides|presenter))\//.test(path));

/** The drawings that have no table or sentence with them, or that are neither named nor hidden. */
function unexplainedCharts() {
  const equivalent = 'table, details, [role="status"], [aria-live]';
  return [...document.querySelectorAll('main svg, main canvas')]
    .filter((chart) => chart.getBoundingClientRect().width > 200)
    .filter((chart) => !chart.closest('[aria-label*="The table under"]'))
    .filter((chart) => {
      const isNamed = chart.closest('[aria-label], [aria-labelledby], [aria-hidden="true"]');
      return !isNamed || !chart.closest('figure, main').querySelector(equivalent);
    })
    .map((chart) => chart.outerHTML.slice(0, 150));
}

/** The formulas whose MathML is missing or hidden, or whose typeset copy is read out as well. */
function unreadFormulas() {
  return [...document.querySelectorAll('.katex')]
    .filter((formula) => {
      const math = formula.querySelector('math');
      const isExposed = math instanceof MathMLElement && !math.closest('[aria-hidden="true"]');
      return !isExposed || !formula.querySelector('.katex-html[aria-hidden="true"]');
    })
    .map((formula) => formula.textContent);
}

async function expectUsable(page) {
  expect(await page.evaluate(unexplainedCharts)).toEqual([]);
  expect(await page.evaluate(unreadFormulas)).toEqual([]);
  // Going backwards is what brings a control up under a sticky bar.
  expect(await faultsOnTabbing(page, 'Shift+Tab')).toEqual([]);
  for (const size of [ZOOMED, NARROWEST]) {
    await page.setViewportSize(size);
    await expect(() => expectNoSidewaysScroll(page)).toPass({ timeout: 10_000 });
  }
}

async function expectAccessibleInBothSchemes(page) {
  for (const colorScheme of ['light', 'dark']) {
    await page.emulateMedia({ colorScheme });
    await expectAccessible(page);
  }
}

// A colour that is still fading in has no fixed contrast.
test.use({ viewport: LAPTOP, reducedMotion: 'reduce' });

for (const path of PAGES) {
  test(`${path} works by keyboard, without sight and zoomed in`, async ({ page }) => {
    await page.goto(path);
    await wakeFigures(page);
    await page.waitForLoadState('networkidle');
    await expectUsable(page);
  });
}

test('a game is accessible half-way, with a move previewed', async ({ page }) => {
  await page.goto('/play/?heaps=7,9,12&opponent=human&analysis=on&review=on&moves=1:1,2:4');
  const board = page.getByTestId('board');
  await typeMove(board, 2, 3);
  await board.getByRole('slider').first().press('End');
  await expect(board).toHaveAttribute('data-heaps', '6,5,10');
  await expectAccessibleInBothSchemes(page);
  await expectUsable(page);
});

test('a recorded trace is accessible half-way, inside a call', async ({ page }) => {
  await page.goto('/embed/stepper/?program=computer&inputs=15,7,1,1,1&step=30');
  await expect(page.getByTestId('stepper')).toHaveAttribute('data-step', '30');
  await expectAccessibleInBothSchemes(page);
  await expectUsable(page);
});

test('a run in the lab is accessible while it waits for input', async ({ page }) => {
  const lab = await LabPage.open(page, '/lab/?example=rules&inputs=15,7,9');
  await lab.expectState('input');
  await expectAccessibleInBothSchemes(page);
  await expectUsable(page);
});

test('a live number changes in the MathML too', async ({ page }) => {
  await page.goto('/learn/take-half/');
  const math = page.getByText('For the pile on the board above').getByRole('math');
  await expect(math).toHaveText(/15\/2⌋\)=7/);
  await typeMove(await openFigure(page, 'board'), 1);
  await expect(math).toHaveText(/7\/2⌋\)=3/);
});

test('a drawn slider leaves Alt with an arrow to the browser', async ({ page }) => {
  await page.goto('/embed/winning-take/?pile=20');
  const slider = page.getByRole('slider');
  await slider.press('Alt+ArrowRight');
  await slider.press('ArrowRight');
  await expect(slider).toHaveAttribute('aria-valuenow', '21');
});

test.describe('without JavaScript', () => {
  test.use({ javaScriptEnabled: false });

  test('the cloud shows every losing position of three heaps', async ({ page }) => {
    await page.goto('/learn/bouton/');
    await expect(page.locator('[data-figure="three-heaps"] use')).toHaveCount(16 * 16);
  });
});
