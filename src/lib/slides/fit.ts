const SMALLEST = 0.6;
const SMALLEST_ON_PHONE = 0.9;
const NOTCH = 0.02;
/** Some figures let their buttons hang this many pixels into the margin. */
const OVERHANG = 12;

function isTall(body: HTMLElement, room: HTMLElement): boolean {
  return body.getBoundingClientRect().height > room.getBoundingClientRect().height;
}

/** Nobody scrolls a listing or a formula sideways from the back of a room. */
function isWide(body: HTMLElement): boolean {
  const scrollers = [...body.querySelectorAll('.scroller, .listing')];
  return (
    body.scrollWidth > body.clientWidth + OVERHANG ||
    scrollers.some((box) => box.scrollWidth > box.clientWidth + 1)
  );
}

/**
 * Shrinks a slide's body until it fits its parent, and again whenever a figure grows. It starts
 * from full size only when the room changes, so that it does not pulse from step to step. Rather
 * than become unreadable, it scrolls.
 */
export function fit(body: HTMLElement): () => void {
  const room = body.parentElement as HTMLElement;
  let zoom = 1;
  let frame = 0;
  let lastShape = '';

  function shrink(): void {
    if (room.clientHeight === 0) return;
    // A scroll bar narrows the room, but does not make it a new one.
    const shape = `${room.offsetWidth} ${room.offsetHeight}`;
    if (shape !== lastShape) {
      body.style.zoom = '';
      zoom = Number(getComputedStyle(body).zoom);
    }
    lastShape = shape;
    const smallest = room.offsetWidth < 500 ? SMALLEST_ON_PHONE : SMALLEST;
    body.style.zoom = zoom.toFixed(2);
    while (zoom > smallest && (isTall(body, room) || isWide(body))) {
      body.style.zoom = (zoom -= NOTCH).toFixed(2);
    }
    room.style.overflowY = isTall(body, room) ? 'auto' : '';
  }

  const observer = new ResizeObserver(() => {
    // A resize inside an observer's own callback would be reported as an error.
    cancelAnimationFrame(frame);
    frame = requestAnimationFrame(shrink);
  });
  observer.observe(room);
  observer.observe(body);

  // This is the slide that has just come on show: it must not overflow even for one frame.
  shrink();
  return () => {
    observer.disconnect();
    cancelAnimationFrame(frame);
  };
}
