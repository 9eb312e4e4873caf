import { LabPage, SLOW } from './lab.ts';
import { expect, expectAccessible, expectNoSidewaysScroll, test } from './site.ts';

test('each example that a solution links to plays a whole game', async ({ page }) => {
  const lab = await LabPage.open(page);
  for (const example of ['nested', 'toggle', 'break', 'rules', 'computer']) {
    await page.locator(`a[href*="example=${example}&"]`).dispatchEvent('click');
    await expect(page.getByText(`This is the “${example}” example.`)).toBeVisible();
    await lab.expectState('done');
    await expect(lab.console).toContainText(/Player \d wins!/);
  }
});

test('an ordinary program loads Python with a progress bar, and runs unmodified', async ({
  page,
}) => {
  const lab = await LabPage.open(page);
  await lab.expectState('ready');
  await lab.write(`import random, sys, time
def main():
    scores = {input("Name? "): [random.randint(4, 4)]}
    time.sleep(0.1)
    print(scores)
    sys.exit()
    print("never")
if __name__ == "__main__":
    main()`);
  await page.keyboard.press('ControlOrMeta+Enter');
  await expect(page.getByRole('progressbar')).toBeVisible();
  await expect(page.getByTestId('console-input')).toBeFocused(SLOW);
  await lab.answer('<b>Zoë</b>');
  await lab.expectState('done');
  await expect(lab.console).toHaveText("Name? <b>Zoë</b>\n{'<b>Zoë</b>': [4]}");
  await page.keyboard.press('Escape');
  await expect(lab.editor).toBeFocused();
});

test('the editor follows the stepper through calls, beside the board', async ({ page }) => {
  const lab = await LabPage.open(page, '/lab/?example=rules&inputs=15,7');
  const marked = lab.editor.locator('.cm-stepLine');
  await lab.expectState('input');
  await expect(page.getByTestId('board')).toHaveAttribute('data-heaps', '8');
  await expectAccessible(page);

  await lab.stepper.press('Home');
  await page.getByLabel('Line to run to').fill('15');
  await lab.press('Run to line');
  await expect(marked).toContainText('take = input_between');
  await lab.press('Next');
  await expect(marked).toContainText('number = int');
  await lab.press('Step out');
  await expect(marked).toContainText('pile = pile - take');

  await lab.write('pass');
  await expect(marked).toHaveCount(0);
  await expect(lab.stepper).toContainText('pile = pile - take');

  await page.setViewportSize({ width: 360, height: 740 });
  await expectNoSidewaysScroll(page);
  await expectAccessible(page);
});

for (const viewport of [
  { width: 1280, height: 800 },
  { width: 1366, height: 650 },
]) {
  test(`at ${viewport.height} px high, playing shows the board and stepping the variables`, async ({
    page,
  }) => {
    await page.setViewportSize(viewport);
    const lab = await LabPage.open(page, '/lab/?example=computer');
    for (const pile of [15, 40, 128, 1000]) {
      await page.getByTestId('run').click();
      await lab.answer(String(pile), '1');
      await expect(lab.console).toContainText('Player 2 takes');
      await expect(page.getByTestId('console-input')).toBeInViewport({ ratio: 1 });
      await expect(page.locator('.marbles')).toBeInViewport({ ratio: 0.95 });
    }
    await lab.press('Back');
    await expect(page.getByRole('term').filter({ hasText: 'high' })).toBeInViewport({ ratio: 0.9 });
  });
}

test('a click on a line’s number in the editor runs to that line', async ({ page }) => {
  const lab = await LabPage.open(page, '/lab/?example=rules&inputs=15,7');
  const number = (line) => page.locator('.cm-lineNumbers').getByText(line, { exact: true });
  await lab.expectState('input');
  await number('16').click();
  await expect(lab.editor.locator('.cm-stepLine')).toContainText('pile = pile - take');
  await number('4').click();
  await expect(page.getByRole('alert')).toHaveText('Line 4 does not run.');
});

test('a pile in a dict is drawn, and another entry can be picked', async ({ page }) => {
  const lab = await LabPage.open(page);
  const loop = 'while game["n"] > 0:\n    game["n"] -= int(input())';
  await lab.run(`game = {"turn": 2, "n": int(input())}\n${loop}`, 'input');
  await lab.answer('9', '4');
  await expect(page.getByTestId('board')).toHaveAttribute('data-heaps', '5');
  await page.getByLabel('Variable shown as the pile').selectOption("game['turn']");
  await expect(page.getByTestId('board')).toHaveAttribute('data-heaps', '2');
});

test('an error is marked on its line and explained, and so is an endless loop', async ({
  page,
}) => {
  const lab = await LabPage.open(page);
  await lab.run('pile = 3\nprint(piles)\n', 'error');
  await expect(lab.editor.locator('.cm-errorLine')).toHaveText('print(piles)');
  await expect(page.getByRole('alert')).toContainText("NameError: name 'piles' is not defined");
  await expectAccessible(page);

  await lab.run('pile = 3\nwhile pile > 0\n    pile -= 1\n', 'error');
  await expect(lab.editor.locator('.cm-errorLine')).toHaveText('while pile > 0');

  await lab.run('pile = 3\nwhile pile > 0:\n    take = 1\n', 'stopped');
  await expect(page.getByRole('alert')).toContainText(/nothing in this loop changes pile/i);
});

test('a share link reopens the code, inputs, random numbers and step', async ({
  page,
  context,
}) => {
  await context.grantPermissions(['clipboard-read', 'clipboard-write']);
  const code = 'import random\nprint(input("Say: "), random.random())\nprint("end")';
  const lab = await LabPage.open(page);
  await lab.run(code, 'input');
  await lab.answer('a, b');
  await lab.expectState('done');
  await lab.press('Back');
  const shown = await lab.console.textContent();
  await lab.press('Copy link');
  const link = await page.evaluate(() => navigator.clipboard.readText());

  await lab.press('Reset');
  await page.goto(link);
  await lab.expectCode(code);
  await lab.expectState('done');
  await expect(lab.stepper).toHaveAttribute('data-line', '3');
  expect(await lab.console.textContent()).toBe(shown);
});

const RUNAWAYS = {
  'an endless loop': 'while True:\n    pass',
  'a bare except': 'while True:\n    try:\n        while True: pass\n    except:\n        pass',
  'a print flood': 'while True:\n    print("spam" * 20)',
  'runaway recursion': 'def f():\n    f()\nf()',
  'a huge allocation': 'a = [0] * 10**9',
  'one endless line': 'sum(range(10**11))',
};

test('runaways end with a message; the code survives and the next run works', async ({ page }) => {
  test.slow();
  const lab = await LabPage.open(page);
  for (const [name, code] of Object.entries(RUNAWAYS)) {
    await test.step(name, async () => {
      await lab.run(code, /stopped|error/);
      await expect(page.getByRole('alert')).toContainText(/limit|RecursionError|MemoryError/);
      await lab.expectCode(code);
      await lab.run('print(6 * 7)');
      await expect(lab.console).toHaveText('42');
    });
  }
  await page.reload();
  await lab.bringBack(RUNAWAYS['one endless line']);
});

test('the editor works during a run, and Stop keeps the trace so far', async ({ page }) => {
  const lab = await LabPage.open(page);
  await lab.run('input("Go? ")\nsum(range(10**11))', 'input');
  await page.getByTestId('stop').click();
  await lab.expectState('stopped');

  await page.getByTestId('run').click();
  await lab.answer('yes');
  await lab.expectState('running');
  await lab.write('print("next")');
  await page.waitForTimeout(2000);
  await page.getByTestId('stop').click();
  await lab.expectState('stopped');
  await expect(lab.console).toHaveText('Go? yes');

  await page.getByTestId('run').click();
  await lab.expectState('done');
  await expect(lab.console).toHaveText('next');
});

test('a program over the size limit is refused', async ({ page }) => {
  const lab = await LabPage.open(page);
  await lab.run(`#${'é'.repeat(500_000)}`, 'stopped');
  await expect(page.getByRole('alert')).toContainText('limit of 1 MB');
});
