import type { FigureUse } from '$lib/notebook/figure';
import { whenNearby } from '$lib/notebook/nearby';
import type { Notebook } from '$lib/notebook/notebook.svelte';
import { KEEPER, type Keeper, type PlacedFigure } from '$lib/notebook/placed.svelte';
import { createContext, setContext } from 'svelte';
import { SvelteMap } from 'svelte/reactivity';
import type { DeckDocument } from './decks';
import { assignTexts, textsOf, type Texts } from './figure-texts';
import type { Outline } from './outline';

/** All that has happened in a deck. It carries the deck over a reload, and to the presenter. */
export interface ShowState {
  /** The deck's tags and starting values. The state of another edition is not used. */
  edition: string;
  marks: Texts;
  shared: Texts;
  figures: Record<number, Texts>;
}

/** On the projector, in the presenter's window, or as a page to read. */
export type View = 'slides' | 'presenter' | 'read';

/** Figures are fetched this far apart, so that together they do not hold up a key. */
const FIGURE_GAP_MS = 40;

/** One showing of a deck. */
export class Show implements Keeper {
  /** Undefined until the slides are live. */
  index = $state<number>();
  /** The index, once the projector has had time to show that slide. */
  settled = $state<number>();
  isOverview = $state(false);
  /** What is revealed, the shows of hands and the clock. */
  marks = $state<Texts>({});
  notebook?: Notebook;

  readonly outline: Outline;
  private readonly edition: string;
  private readonly placed = new SvelteMap<number, PlacedFigure>();
  private saved: ShowState | undefined;

  /** Call it while a component starts: the slides and figures inside find it. */
  constructor(
    private readonly document: DeckDocument,
    readonly view: View,
    /** Takes marks that are made in the presenter's window. */
    private readonly forward?: (key: string, text: string) => void,
  ) {
    this.outline = document.meta.outline;
    const tags = document.figures.map(({ name, attributes }) => [name, attributes]);
    this.edition = JSON.stringify([1, this.outline.ids, document.meta.values, tags]);
    setShow(this);
    if (view !== 'read') setContext(KEEPER, this);
  }

  /** Whether a click could turn to this slide, which is then laid out unseen, ahead of the click. */
  isNear(index: number): boolean {
    return this.settled !== undefined && Math.abs(index - this.settled) <= 1;
  }

  mark(key: string, text: string): void {
    this.marks[key] = text;
    this.forward?.(key, text);
  }

  /** A figure on show wakes at once, and the others in turn, ahead of the clicker. */
  whenWanted(use: FigureUse, host: Element, wake: () => void): () => void {
    const turn = this.document.figures.indexOf(use) + 1;
    const timer = setTimeout(arrive, turn * FIGURE_GAP_MS);
    const stopWatching = whenNearby(host, arrive);
    function cancel(): void {
      clearTimeout(timer);
      stopWatching();
    }
    function arrive(): void {
      cancel();
      wake();
    }
    return cancel;
  }

  async keep(use: FigureUse, placed: PlacedFigure): Promise<boolean> {
    const index = this.document.figures.indexOf(use);
    const hasChanged = assignTexts(placed, this.saved?.figures[index] ?? {});
    if (hasChanged) await placed.figure.prepare?.(placed.values);
    this.placed.set(index, placed);
    return this.saved !== undefined;
  }

  capture(): ShowState {
    const figures = { ...this.saved?.figures };
    for (const [index, placed] of this.placed) {
      figures[index] = textsOf(this.document.figures[index], placed);
    }
    const shared = { ...this.notebook?.texts };
    return { edition: this.edition, marks: { ...this.marks }, shared, figures };
  }

  restore(state: ShowState): void {
    if (state.edition !== this.edition) return;
    this.saved = state;
    this.marks = state.marks;
    Object.assign(this.notebook?.texts ?? {}, state.shared);
    for (const [index, placed] of this.placed) assignTexts(placed, state.figures[index] ?? {});
  }
}

export const [getShow, setShow] = createContext<Show>();
