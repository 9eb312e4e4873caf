import { untrack } from 'svelte';

/** Calls back in a task of its own, once the next frame is painted. */
export function whenPainted(callback: () => void): void {
  requestAnimationFrame(() => setTimeout(callback));
}

/**
 * Follows a value one frame late, so that what the reader did is painted before a slow drawing of
 * its effects. Call it while a component starts.
 */
export function afterPaint<T>(read: () => T): { readonly current: T } {
  let current = $state.raw(untrack(read));
  $effect(() => {
    const next = read();
    whenPainted(() => (current = next));
  });
  return {
    get current() {
      return current;
    },
  };
}
