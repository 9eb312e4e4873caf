import { shrink } from './shrink';

/**
 * Keeps a slide's body fitted as its figures grow. It starts from full size only when the room
 * changes, so that it does not pulse from step to step.
 */
export function fit(pane: HTMLElement): () => void {
  const room = pane.parentElement as HTMLElement;
  let frame = 0;
  let lastShape = '';

  function refit(): void {
    if (room.clientHeight === 0) return;
    const shape = `${room.offsetWidth} ${room.offsetHeight}`;
    if (shape !== lastShape) pane.style.removeProperty('--fit');
    lastShape = shape;
    shrink(pane);
  }

  const observer = new ResizeObserver(() => {
    // A resize inside an observer's own callback would be reported as an error.
    cancelAnimationFrame(frame);
    frame = requestAnimationFrame(refit);
  });
  observer.observe(room);
  observer.observe(pane.firstElementChild as Element);

  // The slide may have just come on show, and must not overflow even for one frame.
  refit();
  return () => {
    observer.disconnect();
    cancelAnimationFrame(frame);
  };
}
