import type { Sandbox } from '$lib/python/sandbox/sandbox';

export const NOT_LOADED = 'Python could not be loaded. Check your connection, and try again.';

/** The one interpreter of a page. Nothing is fetched until `start` is called. */
class Python {
  /** While Python loads, the share that has arrived, from 0 to 1. */
  progress = $state<number>();
  #sandbox?: Sandbox;
  #isUp = false;
  #ahead?: Promise<unknown>;

  /** Python's download would crowd out a small one, so it lets this finish first. */
  giveWayTo(download: Promise<unknown>): void {
    this.#ahead = download.catch(() => {});
  }

  /** The sandbox, which may still be loading: its requests wait for that. */
  async start(): Promise<Sandbox> {
    if (!this.#isUp) this.progress ??= 0;
    try {
      await this.#ahead;
      const { openSandbox } = await import('$lib/python/browser');
      this.#sandbox ??= openSandbox({
        onProgress: (share) => this.#isUp || (this.progress = share),
      });
    } catch (error) {
      this.progress = undefined;
      throw error;
    }
    this.#sandbox.ready().then(
      () => ([this.#isUp, this.progress] = [true, undefined]),
      () => (this.progress = undefined),
    );
    return this.#sandbox;
  }

  stop(): void {
    this.#sandbox?.stop();
  }
}

export const python = new Python();
