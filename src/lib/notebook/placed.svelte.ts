import type { Options, Values } from '$lib/options/option';
import { readOption, readOptions } from '$lib/options/query';
import { reactive } from '$lib/options/reactive.svelte';
import { loadFigure, type FigureModule, type FigureUse } from './figure';
import type { Notebook } from './notebook.svelte';

/** A figure's code, joined to its tag and its document's shared values. */
export interface PlacedFigure {
  figure: FigureModule;
  values: Values<Options>;
  /** Set while a shared value is one that this figure cannot show. */
  readonly problem: string | undefined;
}

function sharedName(text: string | undefined): string | undefined {
  return text?.startsWith('@') ? text.slice(1) : undefined;
}

function place(figure: FigureModule, use: FigureUse, notebook: Notebook): PlacedFigure {
  const { options } = figure;
  const { attributes } = use;
  const unknown = Object.keys(attributes).find((name) => !(name in options));
  if (unknown) {
    const known = Object.keys(options).join(', ');
    throw new Error(`No option “${unknown}”. This figure has: ${known}.`);
  }

  const own = readOptions(options, (name) =>
    sharedName(attributes[name]) ? undefined : attributes[name],
  );
  if (!own.ok) throw new Error(own.error);
  const values = reactive(own.value);

  const problems = Object.entries(attributes).flatMap(([name, text]) => {
    const shared = sharedName(text);
    if (!shared) return [];
    const read = $derived(readOption(options, name, notebook.texts[shared]));
    let usable = values[name];
    Object.defineProperty(values, name, {
      get: () => (usable = read.ok ? read.value : usable),
      set: (value) => (notebook.texts[shared] = options[name].make(value)),
    });
    return () => (read.ok ? undefined : read.error);
  });

  return {
    figure,
    values,
    get problem() {
      return problems.map((problem) => problem()).find(Boolean);
    },
  };
}

/** Loads a figure and whatever it needs for its first drawing. */
export async function loadAndPlace(use: FigureUse, notebook: Notebook): Promise<PlacedFigure> {
  const placed = place(await loadFigure(use.name), use, notebook);
  await placed.figure.prepare?.(placed.values);
  return placed;
}

/** The context under which a page may offer a `Keeper`. */
export const KEEPER = 'figure-keeper';

/** Remembers figures' values. */
export interface Keeper {
  /** Calls back once, when the figure should wake. Returns a way to cancel that. */
  whenWanted(use: FigureUse, host: Element, wake: () => void): () => void;
  /** Meets a figure before it is drawn, and says whether it gave it other values than its tag's. */
  keep(use: FigureUse, placed: PlacedFigure): Promise<boolean>;
}
