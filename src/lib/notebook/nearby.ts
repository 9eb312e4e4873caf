const MARGIN = '300px';

/** Calls back once: when the element nears the screen, or a key press might take the focus to it. */
export function whenNearby(element: Element, callback: () => void): () => void {
  const observer = new IntersectionObserver(
    (entries) => entries.some((entry) => entry.isIntersecting) && arrive(),
    { rootMargin: MARGIN },
  );

  function cancel(): void {
    observer.disconnect();
    removeEventListener('keydown', arrive);
  }

  function arrive(): void {
    cancel();
    callback();
  }

  // The figure that opens a <Beside> answers the others in it, however far above them it is.
  observer.observe(element.closest('.beside > :first-child')?.parentElement ?? element);
  addEventListener('keydown', arrive);
  return cancel;
}
