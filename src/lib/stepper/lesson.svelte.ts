import type { Values } from '$lib/options/option';
import type { Trace } from '$lib/python/trace';
import { onMount } from 'svelte';
import type { LiveRun } from './live-run.svelte';
import type { runOptions } from './options';
import { fetchRecorded, firstInputs, recordedTraces, sourceOf } from './recorded';
import { parseInputs } from './spelling';

/** The options that hold edited code: for the first program, the second, and so on. */
const EDITS = ['code', 'code2', 'code3', 'code4'] as const;

type LessonValues = Values<typeof runOptions> &
  Partial<Record<(typeof EDITS)[number], string>> & { steps?: number };

function inputsOf({ inputs, games }: LessonValues, names: string[]): string[] {
  return inputs ?? (games[0] ? parseInputs(games[0].value) : firstInputs(names));
}

/** For a figure's `prepare`. */
export function fetchLesson(values: LessonValues, names: string[]): Promise<void> {
  return fetchRecorded(names, inputsOf(values, names));
}

/** A figure's programs on its inputs: as the build recorded them, or else run in the browser. */
export class Lesson {
  /** One for each program. The last ones stay on show while Python makes the next. */
  traces = $state.raw<Trace[]>([]);
  /** Whether Python made them here, for the reader's own moves or code. */
  isOwn = $state(false);
  #unfetched = $state(false);
  /** Fetched with Python, since most readers need neither. */
  #run = $state.raw<LiveRun>();

  /** Where the figure began. */
  readonly example: { inputs: string[]; step: number };
  readonly #values: LessonValues;
  readonly #names: () => string[];
  #keepsStep = false;
  #latest = 0;

  /** Make it in a component, after `fetchLesson`. */
  constructor(values: LessonValues, names: () => string[]) {
    this.#values = values;
    this.#names = names;
    this.traces = this.#recorded() ?? [];
    this.example = { inputs: this.inputs, step: values.step };
    // A link may ask for a run that was not recorded.
    onMount(() => {
      this.#keepsStep = this.traces.length === 0;
      if (this.#keepsStep) this.#start();
    });
  }

  get inputs(): string[] {
    return inputsOf(this.#values, this.#names());
  }

  get running(): boolean {
    return this.#run?.running ?? false;
  }

  get progress(): number | undefined {
    return this.#run?.progress;
  }

  get problem(): string | undefined {
    const unfetched = 'This run could not be fetched. Check your connection, and reload the page.';
    return this.#unfetched ? unfetched : this.#run?.problem;
  }

  /** What runs in place of this program, or empty if nothing does. */
  edited(index: number): string {
    return this.#values[EDITS[index]] ?? '';
  }

  edit(index: number, code: string): void {
    this.#values[EDITS[index]] = code;
    this.show();
  }

  /** Goes back to the programs as written, and the first inputs. */
  reset(): void {
    for (const key of EDITS) this.#values[key] &&= '';
    this.show(this.example.inputs);
  }

  /** Shows what the values now ask for, on these inputs. */
  async show(inputs = this.inputs, step = this.example.step): Promise<void> {
    const turn = ++this.#latest;
    this.#run?.clear();
    this.#values.inputs = inputs;
    this.#unfetched = await fetchRecorded(this.#names(), inputs).then(
      () => false,
      () => true,
    );
    if (turn !== this.#latest || this.#unfetched) return;
    const traces = this.#recorded();
    if (!traces) return this.#start();
    this.traces = traces;
    this.isOwn = false;
    this.#values.step = Math.min(step, traces[0].last);
  }

  answer(text: string): void {
    this.#values.inputs = [...this.inputs, text];
    if (this.#run?.trace || this.#run?.running) this.#run.answer(text);
    else this.#start();
  }

  stop(): void {
    this.#run?.stop();
  }

  get #isEdited(): boolean {
    return EDITS.some((key) => this.#values[key]);
  }

  #recorded(): Trace[] | undefined {
    return this.#isEdited ? undefined : recordedTraces(this.#names(), this.inputs);
  }

  async #start(): Promise<void> {
    const turn = ++this.#latest;
    const live = await import('./live-run.svelte').catch(() => undefined);
    if (turn !== this.#latest) return;
    this.#unfetched = !live;
    if (!live) return;
    this.#run ??= new live.LiveRun((traces) => this.#onend(traces));
    const sources = this.#names().map((name, index) => this.edited(index) || sourceOf(name));
    // A recorded run goes on with the chance that it began with.
    const options = this.#isEdited ? {} : { seed: 0, maxSteps: this.#values.steps };
    this.#run.run(sources, { ...options, inputs: this.inputs });
  }

  #onend(traces: Trace[]): void {
    this.traces = traces;
    this.isOwn = true;
    if (!this.#keepsStep) this.#values.step = this.traces.reduce((sum, { last }) => sum + last, 0);
    this.#keepsStep = false;
  }
}
