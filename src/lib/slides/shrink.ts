/**
 * Scales a slide's pane down until its body fits. Rather than become unreadable, it scrolls.
 * Its text is also written into the page, so it may use nothing from outside itself.
 */
export function shrink(pane: HTMLElement): void {
  const room = pane.parentElement as HTMLElement;
  const body = pane.firstElementChild as HTMLElement;
  const smallest = room.offsetWidth < 500 ? 0.9 : 0.6;
  const notch = 0.02;
  // Some figures let their buttons hang this many pixels into the margin.
  const overhang = 12;

  const isTall = (): boolean =>
    body.getBoundingClientRect().height > pane.getBoundingClientRect().height;
  // Nobody scrolls a listing or a formula sideways from the back of a room.
  const isWide = (): boolean =>
    body.scrollWidth > body.clientWidth + overhang ||
    [...body.querySelectorAll('.scroller, .listing')].some(
      (box) => box.scrollWidth > box.clientWidth + 1,
    );

  function fitsAt(scale: number): boolean {
    pane.style.setProperty('--fit', scale.toFixed(2));
    return !isTall() && !isWide();
  }

  // Each try lays the slide out again, so the notches are searched by halves.
  const full = Number(getComputedStyle(pane).getPropertyValue('--fit'));
  let [tooFew, enough] = [0, fitsAt(full) ? 0 : Math.max(0, Math.round((full - smallest) / notch))];
  while (enough - tooFew > 1) {
    const middle = (tooFew + enough) >> 1;
    if (fitsAt(full - middle * notch)) enough = middle;
    else tooFew = middle;
  }
  fitsAt(full - enough * notch);
  pane.style.overflowY = isTall() ? 'auto' : '';
}
