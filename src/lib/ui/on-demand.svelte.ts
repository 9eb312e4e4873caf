import { untrack } from 'svelte';

/** A component that is fetched when it is first needed. */
export class OnDemand<View> {
  view = $state.raw<View>();

  constructor(private readonly fetch: () => Promise<{ default: View }>) {}

  async load(): Promise<void> {
    if (untrack(() => this.view)) return;
    this.view = (await this.fetch()).default;
  }
}
