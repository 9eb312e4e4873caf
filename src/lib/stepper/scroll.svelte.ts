import type { Attachment } from 'svelte/attachments';

// eslint-disable-next-line svelte/prefer-svelte-reactivity -- nothing is drawn from it
const due = new Map<HTMLElement, (box: HTMLElement) => void>();

function scrollAll(): void {
  for (const [box, scroll] of due) scroll(box);
  due.clear();
}

/** Scrolls just before the next paint. Measuring any sooner would lay the page out twice. */
function follow(
  watched: () => unknown,
  scroll: (box: HTMLElement) => void,
): Attachment<HTMLElement> {
  return (box) => {
    $effect(() => {
      watched();
      if (due.size === 0) requestAnimationFrame(scrollAll);
      due.set(box, scroll);
    });
  };
}

/** Whenever `watched` changes, scrolls a box, but never the page, to the element. */
export function keepInView(selector: string, watched: () => unknown): Attachment<HTMLElement> {
  return follow(watched, (box) => {
    const target = box.querySelector(selector)?.getBoundingClientRect();
    if (!target) return;
    const view = box.getBoundingClientRect();
    const margin = Math.min(target.height, Math.max(0, (view.height - target.height) / 2));
    if (target.top >= view.top + margin && target.bottom <= view.bottom - margin) return;
    // On a slide the box is scaled.
    const scale = box.offsetHeight / view.height;
    box.scrollTop += (scale * (target.top + target.bottom - view.top - view.bottom)) / 2;
  });
}

/** Whenever `watched` or its own size changes, scrolls a box to its end. */
export function keepAtEnd(watched: () => unknown): Attachment<HTMLElement> {
  const toEnd = (box: HTMLElement): number => (box.scrollTop = box.scrollHeight);
  return (box) => {
    follow(watched, toEnd)(box);
    const observer = new ResizeObserver(() => toEnd(box));
    observer.observe(box);
    return () => observer.disconnect();
  };
}
