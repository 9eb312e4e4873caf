const MARGIN = '300px';

/** Calls back once: when the element nears the screen, or the reader may tab to it. */
export function whenNearby(element: Element, callback: () => void): () => void {
  const observer = new IntersectionObserver(
    (entries) => entries.some((entry) => entry.isIntersecting) && arrive(),
    { rootMargin: MARGIN },
  );

  function cancel(): void {
    observer.disconnect();
    removeEventListener('keydown', onkeydown);
  }

  function arrive(): void {
    cancel();
    callback();
  }

  // Any other key may be a move, which must not wait for every figure on the page.
  function onkeydown({ key }: KeyboardEvent): void {
    if (key === 'Tab' || key === 'Shift') arrive();
  }

  // The figure that opens a <Beside> answers the others in it, however far above them it is.
  observer.observe(element.closest('.beside > :first-child')?.parentElement ?? element);
  addEventListener('keydown', onkeydown);
  return cancel;
}
