import { on } from 'svelte/events';

/** Which of a figure's programs is in the editor, and what has been typed. Make it in a component. */
export class Editing {
  /** The program's name, while the editor is open. */
  name = $state<string>();
  /** By name, what the reader has typed since the page was opened. */
  readonly drafts = $state<Record<string, string | undefined>>({});
  /** Why the drafts are not saved, if they are not. */
  trouble = $state<string>();
  #opener?: HTMLElement;

  constructor() {
    $effect(() => on(window, 'beforeunload', (event) => this.trouble && event.preventDefault()));
  }

  toggle(name: string, opener: HTMLElement): void {
    this.#opener = opener;
    this.name = this.name === name ? undefined : name;
  }

  close(): void {
    if (this.name) this.#opener?.focus({ preventScroll: true });
    this.name = undefined;
  }
}
