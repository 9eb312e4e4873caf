import type { RevealApi } from 'reveal.js';
import { isTyping } from './keys';

/** The keys that reveal.js answers: blank, full screen, go to, overview, first and last. */
const SHORTCUTS = ['b', '.', 'f', 'g', 'o', 'escape', 'enter', 'home', 'end'];

function isShortcut(event: KeyboardEvent): boolean {
  const key = event.key.toLowerCase();
  const target = event.target as Element;
  if (event.defaultPrevented || isTyping(event) || !SHORTCUTS.includes(key)) return false;
  if (key === 'enter') return !target.matches('a, button');
  return key !== 'escape' || !target.closest('.body');
}

export async function startProjector(element: HTMLElement): Promise<RevealApi> {
  // It looks at the browser as it loads, so the build must not import it.
  const { default: Reveal } = await import('reveal.js');
  const reveal = new Reveal(element, {
    // The style sheet scales the slides, so that the first needs no script.
    disableLayout: true,
    keyboardCondition: isShortcut,
    center: false,
    controls: false,
    fragments: false,
    help: false,
    transition: 'none',
    // A swipe would be taken from the figures, and other sites have no business steering a deck.
    touch: false,
    postMessage: false,
  });
  await reveal.initialize();
  // Screen readers should read a slide as they read any page.
  element.removeAttribute('role');
  return reveal;
}
