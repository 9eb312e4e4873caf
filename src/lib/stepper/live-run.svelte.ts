import type { RunOptions } from '$lib/python/limits';
import { Trace } from '$lib/python/trace';
import { NOT_LOADED, python } from './python.svelte';

/** A program that runs in the browser. Each typed input replays it, so it never blocks. */
export class LiveRun {
  /** One for each program; empty until the run first ends or waits for input. */
  traces = $state.raw<Trace[]>([]);
  inputs = $state.raw<string[]>([]);
  running = $state(false);
  /** Set if Python could not be loaded. */
  problem = $state<string>();
  /** With the inputs, these give the same run again. */
  seed = 0;
  startedAt = 0;

  #sources: string[] = [];
  #options: RunOptions = {};
  #latest = 0;
  #stopped = false;
  readonly #onend?: (traces: Trace[]) => void;

  /** `onend` is called whenever the run ends or waits for input. */
  constructor(onend?: (traces: Trace[]) => void) {
    this.#onend = onend;
  }

  get trace(): Trace | undefined {
    return this.traces[0];
  }

  /** While this run waits for Python to load, the share that has arrived. */
  get progress(): number | undefined {
    return this.running ? python.progress : undefined;
  }

  /** Runs a program from its start, or several on the same inputs. */
  run(source: string | string[], options: RunOptions = {}): Promise<void> {
    this.clear();
    this.#sources = [source].flat();
    this.#options = options;
    this.inputs = options.inputs ?? [];
    this.seed = options.seed ?? Math.floor(Math.random() * 2 ** 32);
    this.startedAt = options.startedAt ?? Date.now();
    return this.#replay();
  }

  /** Answers `input()`. An answer typed ahead waits for the next prompt. */
  answer(text: string): Promise<void> {
    this.inputs = [...this.inputs, text];
    return this.#replay();
  }

  /** Ends the run, also at a prompt, and keeps the trace so far. */
  stop(): void {
    this.#stopped = true;
    if (this.running) python.stop();
    else if (this.trace?.ending.kind === 'input') this.#show(this.traces.map(stopped));
  }

  /** Ends the run and forgets it. */
  clear(): void {
    if (this.running) python.stop();
    this.#latest++;
    this.traces = [];
    this.running = false;
    this.problem = undefined;
  }

  async #replay(): Promise<void> {
    const turn = ++this.#latest;
    const { inputs, seed, startedAt } = this;
    const options = { ...this.#options, inputs, seed, startedAt };
    this.running = true;
    this.#stopped = false;
    let traces: Trace[];
    try {
      const sandbox = await python.start();
      if (turn !== this.#latest) return;
      const pending = Promise.all(this.#sources.map((source) => sandbox.run(source, options)));
      if (this.#stopped) sandbox.stop();
      traces = await pending;
    } catch {
      if (turn !== this.#latest) return;
      this.running = false;
      this.problem = NOT_LOADED;
      return;
    }
    if (turn === this.#latest) this.#show(traces);
  }

  #show(traces: Trace[]): void {
    this.traces = traces;
    this.running = false;
    this.#onend?.(traces);
  }
}

function stopped(trace: Trace): Trace {
  return new Trace({ ...trace.recording, ending: { kind: 'stopped' } });
}
