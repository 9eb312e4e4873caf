import type { Locator, Page } from '@playwright/test';

export const BETWEEN_KEYS_MS = 200;

/** A kind of control, and how to work one so that something changes each time. */
export interface Control {
  find(page: Page): Locator;
  /** Gives the action to repeat. */
  work(control: Locator): () => Promise<void>;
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

export const CONTROLS: Record<string, Control> = {
  move: {
    find: (page) => page.getByTestId('take-count'),
    work: (field) => async () => {
      await field.fill('');
      await field.press('1');
      await field.page().waitForTimeout(BETWEEN_KEYS_MS);
      await field.press('Enter');
    },
  },
  click: {
    find: (page) => page.getByTestId('board').getByRole('slider'),
    work: (heap) => async () => {
      const marbles = heap.locator('[data-take]');
      if ((await marbles.count()) === 0) return;
      const { mouse } = heap.page();
      await marbles.last().hover();
      await heap.page().waitForTimeout(BETWEEN_KEYS_MS);
      await mouse.down();
      await mouse.up();
    },
  },
  step: { find: (page) => page.getByTestId('stepper'), work: toAndFro },
  next: {
    find: (page) => page.locator('[data-next]:not([data-testid="stepper"] *)'),
    work: (button) => () => button.press('Enter'),
  },
  slider: {
    find: (page) => page.getByRole('slider').and(page.locator(':not([data-testid="stepper"] *)')),
    work: toAndFro,
  },
  slide: {
    find: (page) => page.getByRole('button', { name: 'Go on', exact: true }),
    work: (button) => () => button.page().keyboard.press('PageDown'),
  },
};
