import type { Trace } from '$lib/python/trace';
import { followLoop, loopLines, mainLoopLine } from './iterations';
import { findPile, pileSizes, type Place } from './pile';

function labelOf({ path, frame }: Place): string {
  return frame === '<module>' ? path : `${path} in ${frame}`;
}

/** The pile and the loop that a stepper follows: found in the trace, until the reader chooses. */
export class Focus {
  readonly #getTrace: () => Trace | undefined;
  #chosenPile = $state<string>();
  #chosenLoop = $state<number>();

  readonly #trace = $derived.by(() => this.#getTrace());
  readonly #found = $derived(this.#trace && findPile(this.#trace));
  readonly #pile = $derived.by(() => {
    if (this.#chosenPile === '') return undefined;
    const chosen = this.#found?.numbers.find((place) => labelOf(place) === this.#chosenPile);
    return chosen ?? this.#found?.pile;
  });

  /** The numbers that could be shown as the pile. */
  readonly numbers = $derived(this.#found?.numbers.map(labelOf) ?? []);
  readonly sizes = $derived(this.#trace && this.#pile ? pileSizes(this.#trace, this.#pile) : []);
  readonly loopLines = $derived(this.#trace ? loopLines(this.#trace) : []);
  readonly loop = $derived.by(() => {
    const trace = this.#trace;
    if (!trace) return undefined;
    const chosen = this.loopLines.find((line) => line === this.#chosenLoop);
    const line = chosen ?? mainLoopLine(trace, this.#pile, this.sizes);
    return line ? followLoop(trace, line) : undefined;
  });

  constructor(getTrace: () => Trace | undefined, loopLine?: number) {
    this.#getTrace = getTrace;
    this.#chosenLoop = loopLine;
  }

  get pileLabel(): string {
    return this.#pile ? labelOf(this.#pile) : '';
  }

  set pileLabel(label: string) {
    this.#chosenPile = label;
  }

  get loopLine(): number | undefined {
    return this.loop?.line;
  }

  set loopLine(line: number | undefined) {
    this.#chosenLoop = line;
  }
}
