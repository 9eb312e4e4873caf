import { readFileSync } from 'node:fs';
import { LabPage, SLOW, submission } from './lab.ts';
import { expect, expectAccessible, expectNoSidewaysScroll, test, typeMove } from './site.ts';

const COMPUTER = readFileSync('content/06-computer-player/computer.py', 'utf8');

async function expectVerdicts(page, verdicts) {
  await page.getByTestId('check').click();
  const stages = page.getByTestId('report').locator('[data-stage]');
  await expect(stages).toHaveCount(3, SLOW);
  expect(await stages.evaluateAll((all) => all.map((row) => row.dataset.verdict))).toEqual(
    verdicts,
  );
}

test('hints come one at a time, and the solution only when asked for', async ({ page }) => {
  await LabPage.open(page);
  const hints = page.getByText(/^Hint:/).filter({ visible: true });
  for (const count of [1, 2, 3, 4]) {
    await expect(hints).toHaveCount(count);
    await hints.last().click();
  }
  const solution = page.getByText('print("Player", player, "wins!")').filter({ visible: true });
  await expect(solution).toHaveCount(0);
  await page.getByText('Show a solution').first().click();
  await expect(solution).toHaveCount(1);
  await expectAccessible(page);
});

test('each stage’s solution plays its sample game, and passes up to that stage', async ({
  page,
}) => {
  test.slow();
  const lab = await LabPage.open(page);
  for (const [index, verdicts] of [
    ['pass', 'absent', 'absent'],
    ['pass', 'pass', 'absent'],
    ['pass', 'pass', 'pass'],
  ].entries()) {
    const stage = page.locator('details[name="stage"]').nth(index);
    if (index > 0) await stage.getByRole('heading').click();
    await stage.getByText('Show a solution').click();
    await lab.write(await stage.locator('pre').last().textContent());
    await stage.getByText('Sample game').click();
    await stage.getByRole('link', { name: 'Run my program on these moves' }).click();
    const sample = await stage.locator('.console > div').allTextContents();
    await expect(lab.console).toHaveText(sample.join('\n'), SLOW);
    await expectVerdicts(page, verdicts);
  }
});

test('a sample game runs without leaving the page, and a reload keeps the stage', async ({
  page,
}) => {
  const lab = await LabPage.open(page);
  await page.getByRole('heading', { name: 'Play by the rules' }).click();
  const stage = page.locator('details[name="stage"]').nth(1);
  await stage.getByText('Sample game').click();
  for (const word of ['once', 'again']) {
    await lab.write(`print(input(), "${word}")`);
    await stage.getByRole('link', { name: 'Run my program on these moves' }).click();
    await expect(lab.console).toHaveText(`15 15 ${word}`, SLOW);
    await expect(stage.locator('.console')).toBeVisible();
  }
  await page.reload();
  await expect(stage).toHaveAttribute('open');
});

test('a failure is one sentence, and opens its game where it goes wrong', async ({ page }) => {
  const lab = await LabPage.open(page);
  await lab.openFile(submission('accepts-zero'));
  await expectVerdicts(page, ['pass', 'fail', 'absent']);
  await expect(page.getByTestId('report')).toContainText(/Player \d was allowed to take 0/);
  await expect(lab.console).toContainText(/\? 0/);
  await expect(lab.editor.locator('.cm-stepLine')).toBeVisible();
  const step = await lab.stepper.getAttribute('data-step');
  await expectAccessible(page);

  await lab.stepper.press('Home');
  await lab.write('pass');
  await expect(page.getByTestId('report')).toContainText('before your last edit');
  await page.getByRole('button', { name: 'Show me' }).first().click();
  await expect(lab.stepper).toHaveAttribute('data-step', step);
  await lab.press('Close');
  await expect(lab.editor).toBeFocused();
});

test('the last prompt of a failing game is in view, after a game of one’s own', async ({
  page,
}) => {
  const lab = await LabPage.open(page);
  await lab.openFile(submission('asks-after-empty'));
  await expect(lab.editor).toContainText('while');
  await page.getByTestId('run').click();
  await lab.answer('20', '3', '2');
  await page.getByTestId('check').click();
  await expect(page.getByTestId('report')).toContainText('still asked', SLOW);
  await expect(lab.console).not.toContainText('20');
  const hidden = (box) => box.scrollHeight - box.scrollTop - box.clientHeight;
  await page.waitForTimeout(300);
  expect(await lab.console.evaluate(hidden)).toBeLessThan(2);
});

test('optimal_move is checked alone, charted, and played with its faults', async ({ page }) => {
  const lab = await LabPage.open(page);
  const faults = 'def optimal_move(n):\n    if n == 19: return 1\n    if n == 17: return 9\n';
  await lab.write(COMPUTER.replace('def optimal_move(n):\n', faults));
  await expectVerdicts(page, ['pass', 'pass', 'fail']);
  const verdictOf = (name) => page.locator(`[data-function="${name}"]`);
  await expect(verdictOf('input_between')).toHaveAttribute('data-verdict', 'pass');
  await expect(verdictOf('power_of_two_below')).toHaveAttribute('data-verdict', 'pass');
  await expect(verdictOf('optimal_move')).toHaveAttribute('data-verdict', 'fail');

  await page.getByRole('link', { name: 'See it charted, and play it' }).click();
  const section = page.getByRole('region', { name: 'Your optimal_move' });
  await expect(section).toContainText(/Wrong for 2 of \d+ piles, first for 17/);
  const board = section.getByTestId('board');
  await typeMove(board, 1);
  await expect(board).toHaveAttribute('data-heaps', '18');
  await typeMove(board, 1);
  await expect(section.getByRole('alert')).toContainText('optimal_move(17) gave 9');

  await page.setViewportSize({ width: 360, height: 740 });
  await expectNoSidewaysScroll(page);
  await expectAccessible(page);
});

test('Stop ends a check, and the next one works', async ({ page }) => {
  const lab = await LabPage.open(page);
  await lab.run('print(1)');
  await lab.write('sum(range(10**11))');
  await page.getByTestId('check').click();
  await expect(page.getByText('Playing your program…')).toBeVisible();
  await page.getByTestId('stop').click();
  await expect(page.getByText('Playing your program…')).toBeHidden();
  await expect(page.getByRole('alert')).toHaveCount(0);
  await lab.write(COMPUTER);
  await expectVerdicts(page, ['pass', 'pass', 'pass']);

  await expect(page.getByTestId('report')).toContainText('partners’ ids');
  await page.getByRole('heading', { name: 'Hand in' }).click();
  await page.getByLabel('Partner 1’s id').fill('ab1cd');
  await expect(page.getByTestId('report')).not.toContainText('partners’ ids');
});
