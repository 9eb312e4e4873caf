import { shrink } from './shrink';

/**
 * Keeps a slide's body fitted as its figures grow. It starts from full size only when the room
 * changes, so that it does not pulse from step to step.
 */
export function fit(body: HTMLElement): () => void {
  const room = body.parentElement as HTMLElement;
  let frame = 0;
  let lastShape = '';

  function refit(): void {
    if (room.clientHeight === 0) return;
    // A scroll bar narrows the room, but does not make it a new one.
    const shape = `${room.offsetWidth} ${room.offsetHeight}`;
    if (shape !== lastShape) body.style.zoom = '';
    lastShape = shape;
    shrink(body);
  }

  const observer = new ResizeObserver(() => {
    // A resize inside an observer's own callback would be reported as an error.
    cancelAnimationFrame(frame);
    frame = requestAnimationFrame(refit);
  });
  observer.observe(room);
  observer.observe(body);

  // This is the slide that has just come on show: it must not overflow even for one frame.
  refit();
  return () => {
    observer.disconnect();
    cancelAnimationFrame(frame);
  };
}
