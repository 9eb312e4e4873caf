import { untrack } from 'svelte';

/**
 * Follows a value one frame late, so that what the reader did is painted before a slow drawing of
 * its effects. Call it while a component starts.
 */
export function afterPaint<T>(read: () => T): { readonly current: T } {
  let current = $state.raw(untrack(read));
  $effect(() => {
    const next = read();
    requestAnimationFrame(() => setTimeout(() => (current = next)));
  });
  return {
    get current() {
      return current;
    },
  };
}
