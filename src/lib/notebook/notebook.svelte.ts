import { afterPaint } from '$lib/ui/after-paint.svelte';
import { createContext } from 'svelte';

export type SharedValue = number | string | number[];

/** The named values that one document's figures, sentences and formulas share. */
export class Notebook {
  /** Held as links spell them, so that figures with different limits can share one. */
  texts = $state<Record<string, string>>({});

  constructor(
    readonly file: string,
    private readonly initial: Record<string, SharedValue>,
  ) {
    for (const [name, value] of Object.entries(initial)) this.texts[name] = String(value);
  }

  /**
   * A value for the prose, of the same type as it had in the front matter. It follows the figures
   * a frame late, since a move can rewrite a whole proof. Call it while a component starts.
   */
  follow(name: string): () => SharedValue {
    const shown = afterPaint(() => this.texts[name]);
    return () => {
      const text = shown.current;
      if (Array.isArray(this.initial[name])) return text ? text.split(',').map(Number) : [];
      return typeof this.initial[name] === 'number' ? Number(text) : text;
    };
  }
}

export const [getNotebook, setNotebook] = createContext<Notebook>();
