import { on } from 'svelte/events';
import { nextControl, type Direction } from './clicker';

declare global {
  /** The keys pressed before the deck's scripts came. HeadStart.svelte keeps them. */
  var takeEarlyKeys: (() => KeyboardEvent[]) | undefined;
}

const DIRECTIONS: Record<string, Direction | undefined> = {
  PageDown: 'next',
  ArrowRight: 'next',
  ArrowDown: 'next',
  ' ': 'next',
  PageUp: 'previous',
  ArrowLeft: 'previous',
  ArrowUp: 'previous',
};

const FIELD = 'input:not([type="range"], [type="radio"], [type="checkbox"]), textarea, select';

export function isTyping({ target }: KeyboardEvent): boolean {
  const element = target as HTMLElement;
  return element.isContentEditable || element.matches(FIELD);
}

/**
 * Hears a clicker's keys wherever the focus is. Page Down and Page Up are always the clicker's.
 * Arrows and Space belong to a field, and to a control that was reached without a pointer.
 */
export function listenForClicks(
  click: (direction: Direction, wholeSlide: boolean) => void,
): () => void {
  let isPointerFocus = false;

  function directionOf(event: KeyboardEvent): Direction | undefined {
    return event.altKey || event.ctrlKey || event.metaKey ? undefined : DIRECTIONS[event.key];
  }

  function take(event: KeyboardEvent, direction: Direction): void {
    event.preventDefault();
    event.stopPropagation();
    click(direction, event.shiftKey);
  }

  function beforeFigures(event: KeyboardEvent): void {
    const target = event.target as HTMLElement;
    if (event.key === 'Tab') isPointerFocus = false;
    const direction = directionOf(event);
    if (!direction) return;
    if (event.key.startsWith('Page')) return take(event, direction);

    if (isTyping(event)) {
      // A clicker that sends arrows has to get out of a field in which nothing is being typed.
      if (event.key !== 'ArrowRight' && event.key !== 'ArrowDown') return;
      if (target.matches('[data-hands]')) take(event, direction);
      else if (target instanceof HTMLInputElement && target.value === '') target.blur();
      return;
    }
    const steps = target.closest('[data-testid="stepper"]');
    const isSpent = steps && event.key !== ' ' && !nextControl(steps, direction);
    if (isPointerFocus || isSpent) take(event, direction);
  }

  function afterFigures(event: KeyboardEvent): void {
    const target = event.target as HTMLElement;
    if (event.defaultPrevented) return;
    if (event.key === 'Escape' && target.closest('.body')) return target.blur();
    const direction = directionOf(event);
    const isNative = target.matches(event.key === ' ' ? 'input, button, summary' : 'input');
    if (direction && !isNative && !isTyping(event)) take(event, direction);
  }

  window.takeEarlyKeys?.().forEach(afterFigures);
  const stops = [
    on(window, 'pointerdown', () => (isPointerFocus = true), { capture: true }),
    on(window, 'keydown', beforeFigures, { capture: true }),
    on(window, 'keydown', afterFigures),
  ];
  return () => stops.forEach((stop) => stop());
}
