const MOST_PRESSES = 600;

/** Runs in the page. Each press of Tab first inspects the control that it is about to leave. */
function watchFocus() {
  const walk = (window.walk = { faults: [], seen: new Set(), isOver: false });
  const describe = (control) => control.outerHTML.replace(/ class="[^"]*"/g, '').slice(0, 110);

  /** The editor's ring is on its frame, and a file input's on its label. */
  function hasRing(element) {
    if (!element) return false;
    const { outlineStyle, outlineWidth } = getComputedStyle(element);
    return (
      (outlineStyle !== 'none' && parseFloat(outlineWidth) >= 2) || hasRing(element.parentElement)
    );
  }

  /** WCAG 2.2 asks that some part is in view, with nothing on top of it. */
  function isInView(control) {
    return [...control.getClientRects()].some(({ left, right, top, bottom }) => {
      const along = (from, to, most) =>
        [0.1, 0.5, 0.9].map((share) => {
          const start = Math.max(0, from);
          return start + share * (Math.min(most, to) - start);
        });
      return along(left, right, innerWidth).some((x) =>
        along(top, bottom, innerHeight).some((y) =>
          control.contains(document.elementFromPoint(x, y)),
        ),
      );
    });
  }

  function inspect({ key, target: control }) {
    if (key !== 'Tab' || control === document.body || walk.isOver) return;
    walk.isOver = control === walk.first;
    walk.first ??= control;
    walk.seen.add(control);
    const face = control.matches('.visually-hidden') ? control.closest('label') : control;
    if (!hasRing(face)) walk.faults.push(`no focus ring: ${describe(control)}`);
    if (!isInView(face)) walk.faults.push(`hidden: ${describe(control)}`);
  }

  walk.finish = () => {
    removeEventListener('keydown', inspect, true);
    const controls = 'a[href], button, input, select, textarea, summary, [tabindex="0"]';
    const missed = [...document.querySelectorAll(controls)]
      .filter(
        (control) => !control.matches(':disabled, [type="radio"], [tabindex="-1"], [inert] *'),
      )
      .filter((control) => control.checkVisibility({ visibilityProperty: true }))
      .filter((control) => !walk.seen.has(control));
    return [...new Set(walk.faults), ...missed.map((control) => `missed: ${describe(control)}`)];
  };
  addEventListener('keydown', inspect, true);
}

/** Goes once round the page with Tab or Shift+Tab, and lists what gets in the way. */
export async function faultsOnTabbing(page, key) {
  const BATCH = 10;
  await page.evaluate(watchFocus);
  const isInEditor = () => document.activeElement.isContentEditable;
  const hasEditor = (await page.getByTestId('editor').count()) > 0;
  for (let presses = 0; presses < MOST_PRESSES; presses += BATCH) {
    for (let press = 0; press < BATCH; press++) {
      // In the editor Tab indents, and the page says to press Escape first.
      if (hasEditor && (await page.evaluate(isInEditor))) await page.keyboard.press('Escape');
      await page.keyboard.press(key);
    }
    if (await page.evaluate(() => window.walk.isOver)) break;
  }
  const isOver = await page.evaluate(() => window.walk.isOver);
  const faults = await page.evaluate(() => window.walk.finish());
  return isOver ? faults : ['the focus never came round again', ...faults];
}
