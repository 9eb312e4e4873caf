import { afterNavigate } from '$app/navigation';

/** Calls back in a task of its own, so that starting the router and the page do not add up. */
export function whenNavigated(callback: () => void): void {
  afterNavigate(() => void setTimeout(callback));
}
