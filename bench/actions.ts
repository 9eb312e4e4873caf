import type { Locator, Page } from '@playwright/test';

export const BETWEEN_KEYS_MS = 200;

const PRESS_MS = 80;
const GOLDEN_SHARE = 0.618;

/** A kind of control, and how to work one so that something changes each time. */
export interface Control {
  find(page: Page): Locator;
  /** Gives the action to repeat. */
  work(control: Locator): () => Promise<void>;
  /** Gets ready for the next action, and says whether there is one. Without it there are ten. */
  ready?(page: Page): Promise<boolean>;
}

/** Where a slider or stepper stands: -1 at its start, 1 at its end, and 0 between. */
function endOf(element: HTMLElement): number {
  const { step, steps } = element.dataset;
  const field = element as Partial<HTMLInputElement>;
  const at = Number(step ?? field.value ?? element.ariaValueNow);
  const max = steps ? Number(steps) - 1 : Number(field.max ?? element.ariaValueMax);
  return at >= max ? 1 : at <= Number(field.min ?? element.ariaValueMin) ? -1 : 0;
}

function toAndFro(control: Locator): () => Promise<void> {
  let key = 'ArrowRight';
  return async () => {
    const end = await control.evaluate(endOf);
    if (end) key = end > 0 ? 'ArrowLeft' : 'ArrowRight';
    await control.page().keyboard.press(key);
  };
}

/** Points first and then clicks, so that the pointer's arrival is not timed as the click. */
async function clickAtLeisure(target: Locator, position?: { x: number; y: number }): Promise<void> {
  const page = target.page();
  await target.hover({ position });
  await page.waitForTimeout(BETWEEN_KEYS_MS);
  await page.mouse.down();
  await page.waitForTimeout(PRESS_MS);
  await page.mouse.up();
}

/** Clicks all over a slider's track, so that each click jumps far. */
function jumpAbout(slider: Locator): () => Promise<void> {
  let share = 0;
  return async () => {
    share = (share + GOLDEN_SHARE) % 1;
    const { width, height } = await slider.evaluate((track) => track.getBoundingClientRect());
    await clickAtLeisure(slider, { x: share * width, y: height / 2 });
  };
}

function typeOne(field: Locator): () => Promise<void> {
  return async () => {
    await field.fill('');
    await field.press('1');
    await field.page().waitForTimeout(BETWEEN_KEYS_MS);
    await field.press('Enter');
  };
}

const clicker = (page: Page): Locator => page.getByRole('button', { name: 'Go on', exact: true });
const turn = (page: Page): Promise<void> => page.keyboard.press('Shift+PageDown');

function hasLaterSlide(page: Page): Promise<boolean> {
  return page
    .getByTestId('slide')
    .evaluate(({ dataset }) => Number(dataset.index) + 1 < Number(dataset.count));
}

/** Turns slides until one has a reveal or a figure's step to come. */
async function turnToStep(page: Page): Promise<boolean> {
  const steps = page.getByTestId('slide').locator('[data-next]:not([aria-disabled="true"])');
  while ((await steps.count()) === 0) {
    if (!(await hasLaterSlide(page))) return false;
    await turn(page);
    await page.waitForTimeout(2 * BETWEEN_KEYS_MS);
  }
  return true;
}

export const CONTROLS: Record<string, Control> = {
  move: {
    find: (page) => page.getByTestId('take-count'),
    work: typeOne,
  },
  answer: { find: (page) => page.getByTestId('console-input'), work: typeOne },
  click: {
    find: (page) => page.getByTestId('board').getByRole('slider'),
    work: (heap) => async () => {
      const marbles = heap.locator('[data-take]');
      if ((await marbles.count()) > 0) await clickAtLeisure(marbles.last());
    },
  },
  step: { find: (page) => page.getByTestId('stepper'), work: toAndFro },
  scrub: {
    find: (page) => page.getByRole('slider', { name: 'Step', exact: true }),
    work: jumpAbout,
  },
  next: {
    find: (page) => page.locator('[data-next]:not([data-testid="stepper"] *)'),
    work: (button) => () => button.press('Enter'),
  },
  slider: {
    find: (page) => page.getByRole('slider').and(page.locator(':not([data-testid="stepper"] *)')),
    work: toAndFro,
  },
  jump: {
    find: (page) =>
      page
        .getByRole('slider')
        .and(page.locator(':not([data-testid="stepper"] *, [data-testid="board"] *)')),
    work: jumpAbout,
  },
  turn: { find: clicker, work: (button) => () => turn(button.page()), ready: hasLaterSlide },
  reveal: {
    find: clicker,
    work: (button) => () => button.page().keyboard.press('PageDown'),
    ready: turnToStep,
  },
};
