import { readFileSync } from 'node:fs';
import { labPath } from '../src/lib/lab/share.ts';
import { LabPage, SLOW } from './lab.ts';
import { sampleGame } from './sample-games.ts';
import { expect, expectAccessible, openFigure, test, typeMove, wakeFigures } from './site.ts';

const press = (figure, name) => figure.getByRole('button', { name, exact: true }).click();
const marked = (figure) => figure.locator('[aria-current="step"]');

async function open(page, address, name = 'stepper', index = 0) {
  await page.goto(address);
  const figure = await openFigure(page, name, index);
  const stepper = figure.getByTestId('stepper');
  await expect(stepper).toHaveAttribute('data-steps', /\d/);
  return { figure, stepper, output: figure.getByTestId('console') };
}

async function answer(stepper, ...texts) {
  for (const text of texts) {
    await expect(stepper).toHaveAttribute('data-state', 'input', SLOW);
    await expect(stepper.getByTestId('console-input')).toBeFocused();
    await stepper.page().keyboard.type(`${text}\n`);
  }
}

async function typeCode(figure, code) {
  await figure.locator('.cm-content').click();
  await figure.page().keyboard.press('ControlOrMeta+a');
  await figure.page().keyboard.insertText(code);
}

for (const name of ['stepper', 'lockstep']) {
  test(`dragging the ${name}’s scrubber shows what stepping to that place shows`, async ({
    page,
  }) => {
    const { stepper } = await open(page, `/embed/${name}/`, name);
    const { x, y, width, height } = await stepper.getByRole('slider').boundingBox();
    await page.mouse.move(x + 0.9 * width, y + height / 2);
    await page.mouse.down();
    await page.mouse.move(x + 0.6 * width, y + height / 2, { steps: 5 });
    const step = Number(await stepper.getAttribute('data-step'));
    expect(step).toBeGreaterThan(5);

    const other = await open(await page.context().newPage(), `/embed/${name}/?step=${step}`, name);
    await page.bringToFront();
    await expect.poll(() => stepper.innerText()).toBe(await other.stepper.innerText());
  });
}

test('a chapter steps through the sample game without Python', async ({ page }) => {
  const requests = [];
  page.on('request', (request) => requests.push(request.url()));
  const { stepper, output } = await open(page, '/learn/three-loops/');
  await stepper.press('End');
  await expect(stepper.locator('[data-next]')).toHaveAttribute('aria-disabled', 'true');
  expect(await output.textContent()).toBe(sampleGame('pile').text);
  await stepper.press('Home');
  await expect(output).toBeEmpty();
  expect(requests.filter((url) => url.includes('pyodide'))).toEqual([]);
});

test('the views move together: by key, by iteration, by scrubber and by themselves', async ({
  page,
}) => {
  const { stepper, output } = await open(page, '/learn/three-loops/', 'stepper', 1);
  for (let count = 0; count < 4; count++) await stepper.press('ArrowRight');
  await expect(stepper).toHaveAttribute('data-step', '7');
  await expect(stepper).toHaveAttribute('data-line', '8');
  await expect(marked(stepper)).toContainText('winner = 2');
  await expect(stepper.locator('.changed')).toHaveText(/pile\s*8\s*was 15/);
  await expect(stepper.getByTestId('board')).toHaveAttribute('data-heaps', '8');
  await expect(stepper.getByRole('img', { name: 'The latest piles: 15, 8' })).toBeVisible();
  await expect(stepper.locator('svg .here')).toHaveText('winner = 2');
  await expect(output).toHaveText(/take\? 7\s*$/);

  const said = stepper.locator('.narration');
  await stepper.getByLabel('Step by').selectOption('iteration');
  await press(stepper, 'Next');
  await expect(said).toHaveText(/pile > 0\s*→\s*7 > 0\s*→\s*True\s*Iteration 2/);
  await press(stepper, 'Last step');
  await press(stepper, 'Back');
  await expect(said).toHaveText(/0 > 0\s*→\s*False\s*The loop ends after iteration 4/);
  await expect(stepper.locator('tbody tr')).toHaveCount(5);

  await stepper.getByRole('slider', { name: 'Step' }).fill('3');
  await expect(stepper.locator('tbody tr')).toHaveCount(1);
  await press(stepper, 'Play');
  await expect(output).toContainText('Player 2 wins!');
});

for (const width of [360, 1280]) {
  test(`nothing moves while stepping at ${width} px`, async ({ page }) => {
    await page.setViewportSize({ width, height: 640 });
    for (const slug of ['while-loops', 'three-loops', 'legal-moves', 'computer-player']) {
      await page.goto(`/learn/${slug}/`);
      for (const stepper of await page
        .locator('figure[data-figure]')
        .getByTestId('stepper')
        .all()) {
        await stepper.evaluate((element) => element.scrollIntoView());
        await expect(stepper).toHaveAttribute('data-step');
        await stepper.press('Home');
        const layouts = await stepper.evaluate(async (element) => {
          const seen = new Set();
          const next = element.querySelector('[data-next]');
          const bottom = (part) => Math.round(part.getBoundingClientRect().bottom);
          // An ending that needs explaining may take more room, so the last step is left out.
          while (next.ariaDisabled !== 'true') {
            // What is about to be painted: a box scrolls to its line at the start of the frame.
            await new Promise(requestAnimationFrame);
            seen.add([element, ...element.querySelectorAll('.panel')].map(bottom).join());
            const line = element.querySelector('[aria-current]');
            const box = line.closest('.listing');
            if (bottom(line) > bottom(box) || bottom(line) < box.getBoundingClientRect().top)
              seen.add('line hidden');
            if (bottom(box) > innerHeight) seen.add('code off the screen');
            next.click();
            await new Promise((resolve) => setTimeout(resolve));
          }
          return [...seen];
        });
        expect.soft(layouts, slug).toHaveLength(1);
      }
    }
  });
}

test('the three loops go in lockstep, on recorded moves and then on the reader’s', async ({
  page,
}) => {
  const { figure, stepper, output } = await open(page, '/learn/three-loops/', 'lockstep');
  await stepper.getByLabel('Step by').selectOption('move');
  await press(stepper, 'Next');
  await press(stepper, 'Next');
  await expect(marked(stepper)).toHaveText([/Player 2/, /\{player\}/, /Player 2/]);
  for (const winner of ['Player 1 wins', 'Player 2 wins']) {
    await figure.getByRole('radio', { name: winner }).check();
    await expect(async () => {
      await stepper.press('End');
      await expect(output).toContainText(`${winner}!`, { timeout: 500 });
    }).toPass();
  }

  await press(figure, 'Play your own moves');
  await answer(stepper, 5, 2, 1, 1, 1);
  await expect(output).toHaveText(/start with\? 5.*Player 1 wins!/s);
  await expect(stepper).toHaveAttribute('data-state', 'done');
  await expect(stepper).toContainText('the same for all');

  await press(figure, 'Play your own moves');
  await answer(stepper, 0);
  await expect(stepper).toContainText('They differ');
});

test('a lost line shows at one step of one game', async ({ page }) => {
  const { figure, stepper } = await open(page, '/learn/three-loops/', 'stepper', 4);
  await press(figure, 'Go to the fault');
  await expect(stepper).toHaveAttribute('data-line', '9');
  await expect(stepper).toContainText(
    'It prints The pile has 0 marbles in it. in place of Player 2 wins!',
  );
  await figure.getByRole('radio', { name: 'No second break' }).check();
  await expect(figure.getByRole('button', { name: 'No fault in this run' })).toBeVisible();
  await figure.getByRole('radio', { name: 'Player 1 wins' }).check();
  await press(figure, 'Go to the fault');
  await expect(stepper).toHaveAttribute('data-line', '4');
});

test('calls show as frames, with step over, step out and run to a line', async ({ page }) => {
  const { stepper, output } = await open(page, '/learn/computer-player/', 'stepper');
  async function runTo(line) {
    await stepper.getByLabel('Line to run to').fill(String(line));
    await press(stepper, 'Run to line');
  }
  await runTo(11);
  await expect(stepper.locator('.call b')).toHaveText(['optimal_move', 'power_of_two_below']);
  await press(stepper, 'Step out');
  await expect(stepper).toHaveAttribute('data-line', '17');
  await stepper.locator('.number', { hasText: '30' }).click();
  await press(stepper, 'Step over');
  await expect(stepper).toHaveAttribute('data-line', '34');
  await runTo(4);
  await expect(stepper.getByRole('alert')).toHaveText('Line 4 does not run.');
  await stepper.press('End');
  expect(await output.textContent()).toBe(sampleGame('computer').text);
});

test('the reader beats the computer, and a word for a number is explained', async ({ page }) => {
  const { figure, stepper, output } = await open(page, '/learn/computer-player/', 'stepper');
  await press(figure, 'Play your own moves');
  await answer(stepper, 10, 9, 3, 3, 1);
  await expect(output).toContainText('Player 1 wins!');
  await expect(stepper).toBeFocused();

  await press(figure, 'Play your own moves');
  await answer(stepper, 10, 'three');
  await expect(stepper.getByRole('alert')).toHaveText(/Line 2\.\s*ValueError.*whole number/s);
  await expect(marked(stepper)).toContainText('number = int(input(prompt))');
  await expectAccessible(page);
  await press(figure, 'Back to the example');
  await expect(stepper).toHaveAttribute('data-state', 'done');
});

test('the (1-0) trap refuses whatever is typed', async ({ page }) => {
  const { stepper, output } = await open(page, '/learn/legal-moves/', 'stepper', 1);
  await stepper.press('End');
  await stepper.getByTestId('console-input').focus();
  await page.keyboard.type('5\n-1\n');
  await expect(output).toHaveText(/\(1-0\)\? 5.*\(1-0\)\? -1.*\(1-0\)\? $/s, SLOW);
});

test('an edit runs in place, outlives a reload, and opens in the lab', async ({ page }) => {
  const { figure, stepper, output } = await open(page, '/learn/while-loops/', 'stepper', 2);
  await stepper.press('End');
  await expect(stepper.getByRole('alert')).toContainText('nothing in this loop changes n');

  const mended = 'n = 40\nwhile n > 0:\n\tn = n - 1\nprint("Mended")';
  await press(figure, 'Edit the code');
  await typeCode(figure, mended);
  await expectAccessible(page);
  await press(figure, 'Run');
  await expect(output).toHaveText('Mended', SLOW);

  await page.reload();
  await press(await openFigure(page, 'stepper', 2), 'Edit the code');
  await expect(figure.locator('.cm-content')).toContainText('Mended');
  const link = await figure.getByRole('link', { name: 'Open in the lab' }).getAttribute('href');
  await press(figure, 'Original');
  await expect(figure.locator('.cm-content')).toContainText('Lift off');

  const lab = await LabPage.open(page, link);
  await lab.expectCode(mended);
});

test('one loop of the lockstep is edited, and the others stay as written', async ({ page }) => {
  const { figure, stepper, output } = await open(page, '/learn/three-loops/', 'lockstep');
  await press(figure, 'Edit the code of Toggle');
  await typeCode(
    figure,
    readFileSync('content/04-three-loops/toggle.py', 'utf8').replace('3 - player', '2'),
  );
  await expectAccessible(page);
  await press(figure, 'Run');
  await expect(stepper).toContainText('They differ', SLOW);
  await expect(stepper.locator('.lane').nth(1)).toContainText(/Toggle, edited.*player = 2/s);
  await expect(output).toContainText('Player 1 wins!');
  await press(figure, 'Back to the example');
  await expect(stepper).toContainText('the same for all');
});

test('the doubling function is edited, and follows the slider', async ({ page }) => {
  const { figure, stepper } = await open(page, '/learn/computer-player/', 'doubling');
  async function runEdit(start, sign) {
    await press(figure, 'Edit the code');
    const loop = `power = ${start}\n  while power ${sign} n:\n    power *= 2`;
    await typeCode(figure, `def power_of_two_below(n):\n  ${loop}\n  return power // 2`);
    await press(figure, 'Run');
    await expect(stepper).toContainText(`power = ${start}`, SLOW);
  }
  await runEdit(0, '<=');
  await expect(stepper.getByRole('alert')).toContainText('was 0 <= 40 in each of', SLOW);
  await runEdit(1, '<');
  await figure.getByRole('slider', { name: 'n', exact: true }).fill('16');
  await expect(figure).toContainText('power_of_two_below(16) is 8', SLOW);
  await expect(figure.getByRole('img', { name: /has been: 1, 2, 4, 8, 16$/ })).toBeVisible();
  await press(figure, 'Back to the example');
  await expect(figure).toContainText('power_of_two_below(16) is 16');
});

for (const slug of ['while-loops', 'three-loops', 'legal-moves', 'computer-player']) {
  test(`every stepper in ${slug} runs an edit, and only then loads Python`, async ({ page }) => {
    const requests = [];
    page.on('request', (request) => requests.push(request.url()));
    await page.goto(`/learn/${slug}/`);
    await wakeFigures(page);
    const figures = await page
      .locator('figure[data-figure]', { has: page.getByTestId('stepper') })
      .all();
    expect(figures.length).toBeGreaterThan(1);
    for (const figure of figures) {
      await figure.getByRole('button', { name: 'Edit the code' }).first().click();
      await typeCode(figure, 'print("=" * 999 + "Mine")');
      if (figure === figures[0]) expect(requests.join()).not.toContain('pyodide');
      await press(figure, 'Run');
      await expect(figure.getByTestId('console')).toContainText('=Mine', SLOW);
    }
  });
}

test('a link gives a stepper its program, inputs and step', async ({ page }) => {
  const stepper = page.getByTestId('stepper');
  await page.goto('/embed/stepper/?program=toggle&step=7');
  await expect(marked(stepper)).toContainText('player = 3 - player');
  await page.goto('/embed/stepper/?program=countdown&inputs=250&step=4');
  await expect(stepper).toHaveAttribute('data-steps', '754', SLOW);
  await expect(stepper).toContainText('249 > 0');
  await page.goto('/embed/lockstep/?inputs=3,1,1,1&step=99');
  await expect(stepper).toContainText('Player 2 wins!', SLOW);
  await page.goto('/embed/stepper/?program=nim');
  await expect(page.getByRole('alert')).toContainText('program=nim');
});

test('the reader picks the variable that the board shows', async ({ page }) => {
  await page.goto('/embed/stepper/?program=countdown&inputs=3&step=4');
  await expect(page.getByTestId('stepper')).toHaveAttribute('data-step', '4');
  await expect(page.getByTestId('board')).toHaveCount(0);
  await page.getByLabel('Variable shown as the pile').selectOption('n');
  await expect(page.getByTestId('board')).toHaveAttribute('data-heaps', '2');
});

test('a long program and a long run draw only what is near the step', async ({ page }) => {
  await page.setViewportSize({ width: 700, height: 800 });
  const code = `${'x = 0\n'.repeat(3000)}for i in range(20000): print(i)`;
  const lab = await LabPage.open(page, labPath({ code, inputs: [] }));
  await lab.expectState('done');
  expect(await lab.stepper.locator('*').count()).toBeLessThan(2500);
  expect((await lab.console.textContent()).split('\n')).toHaveLength(20_001);
  await lab.stepper.getByRole('slider', { name: 'Step' }).fill('1500');
  await expect(marked(lab.stepper)).toHaveText(/^\s*1501/);
  await marked(lab.stepper)
    .locator('xpath=ancestor::div[@role="group"][1]')
    .scrollIntoViewIfNeeded();
  await expect(marked(lab.stepper)).toBeInViewport();
});

test('the figures of the last two chapters answer their questions', async ({ page }) => {
  await page.goto('/learn/legal-moves/');
  const range = await openFigure(page, 'legal-range');
  await expect(range).toContainText('Wrong for n = 1.');
  await range.getByRole('radio', { name: '(n + 1) // 2' }).check();
  await expect(range).toContainText('Wrong for n = 3, 5, 7, 9, 11.');

  await page.goto('/learn/computer-player/');
  const game = await openFigure(page, 'invariant');
  await typeMove(game, 32);
  await expect(game.getByRole('alert')).toContainText('at most 31');
  for (const take of [20, 1, 7, 2, 1, 1]) await typeMove(game, take);
  await expect(game.getByTestId('board')).toHaveAttribute('data-winner', '2');
  await expect(game.locator('.left b')).toHaveText(['31', '15', '7', '3', '1']);
  const heightFrom = async (start) => {
    await game.getByRole('slider', { name: 'Start' }).fill(start);
    return (await game.boundingBox()).height;
  };
  expect(await heightFrom('3')).toBe(await heightFrom('64'));

  const doubling = await openFigure(page, 'doubling');
  await press(doubling, 'Last step');
  await expect(doubling).toContainText('power_of_two_below(40) is 32');
  await doubling.getByRole('slider', { name: 'n', exact: true }).fill('16');
  await expect(doubling).toContainText('power_of_two_below(16) is 16');

  const answers = await openFigure(page, 'function-answers');
  await expect(answers).toContainText('Right for every pile from 1 to 64.');
  await answers.getByRole('radio', { name: 'No “if”' }).check();
  await expect(answers).toContainText('Wrong for 5 of 64 piles, first for 3.');
});
