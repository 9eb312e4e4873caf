import { Cursor, type Call, type Keyframe, type Listener } from './cursor.ts';
import { readTest } from './read-test.ts';
import type { Ending, Recording, Statement } from './recording.ts';
import { toValue } from './step.ts';
import type { Change, ConsoleText, Frame, LoopEvent, Return, Step } from './step.ts';

const STEPS_PER_KEYFRAME = 1024;
const BOOKMARK_BEHIND = 4;

/** A recorded run, readable at any step. Steps count from 0, lines from 1. */
export class Trace {
  readonly recording: Recording;
  readonly source: string;
  readonly outline: Statement[];
  readonly ending: Ending;
  /** The index of the step that shows the ending; there is always one. */
  readonly last: number;
  /** Every iteration's start and every loop's end, in the order they happened. */
  readonly loopEvents: LoopEvent[] = [];

  readonly #names: string[] = [];
  readonly #keyframes: Keyframe[] = [];
  readonly #lines: number[] = [];
  readonly #depths: number[] = [];
  readonly #loopEventsByStep: LoopEvent[];
  readonly #testOffsets: Int32Array;
  readonly #console: ConsoleText[] = [];
  /** How many characters the console holds at each step. */
  readonly #written: number[] = [];
  readonly #histories = new Map<string, Change[]>();
  #bookmark?: Keyframe;

  constructor(recording: Recording) {
    this.recording = recording;
    this.source = recording.source;
    this.outline = recording.outline;
    this.ending = recording.ending;
    this.#testOffsets = new Int32Array(recording.events.length);

    const cursor = new Cursor(recording.events, this.#names);
    let written = 0;
    const listener: Listener = {
      name: (name) => this.#names.push(name),
      step: (line, depth) => {
        this.#lines.push(line);
        this.#depths.push(depth);
        this.#written.push(written);
      },
      test: (step, offset) => (this.#testOffsets[step] = offset),
      loop: (line, count, ended, step) => this.loopEvents.push({ step, line, count, ended }),
      write: (kind, text) => {
        const previous = this.#console.at(-1);
        if (previous?.kind === kind && kind !== 'input') previous.text += text;
        else this.#console.push({ kind, text, step: cursor.step });
        written += text.length;
      },
    };
    do this.#keyframes.push(cursor.keyframe());
    while (cursor.advance(cursor.step + STEPS_PER_KEYFRAME, listener));

    // A loop's events come after those of any call that its test makes.
    this.#loopEventsByStep = this.loopEvents.toSorted((a, b) => a.step - b.step);
    this.last = this.#lines.length;
    const reached = this.#lines[cursor.calls[cursor.calls.length - 1].step] ?? 0;
    const { ending } = this;
    this.#lines.push(ending.kind === 'error' ? ending.line : ending.kind === 'done' ? 0 : reached);
    this.#depths.push(cursor.calls.length - 1);
    this.#written.push(written);
  }

  /** The number of steps, the last included. */
  get length(): number {
    return this.last + 1;
  }

  /** Everything about one step; an index out of range gives the nearest step. */
  step(wanted: number): Step {
    const index = Math.max(0, Math.min(wanted, this.last));
    const { events, conditions } = this.recording;
    const cursor = this.#cursorBefore(index);
    // An error is shown where it was raised, inside the calls that it went on to end.
    let raisedIn: Call[] | undefined;
    const leave = ({ kind }: Return): void => {
      raisedIn = kind === 'exception' ? (raisedIn ?? [...cursor.calls]) : undefined;
    };
    cursor.advance(index, index === this.last && this.ending.kind === 'error' ? { leave } : {});
    const frames = (raisedIn ?? cursor.calls).map((call) => this.#frame(call, index));

    const returns: Return[] = [];
    cursor.advance(index + 1, { leave: (left) => returns.push(left) });
    const line = this.lineAt(index);
    const condition = conditions[line ?? 0];
    const offset = this.#testOffsets[index];
    const test = offset && condition ? readTest(condition, events, offset) : undefined;
    return { index, line, frames, test, loopEvents: this.#loopEventsAt(index), returns };
  }

  /** Steps are mostly asked for near the last one, so a bookmark saves going back to a keyframe. */
  #cursorBefore(index: number): Cursor {
    const keyframe = this.#keyframes[Math.floor(index / STEPS_PER_KEYFRAME)];
    const bookmark = this.#bookmark ?? keyframe;
    const from = bookmark.step > keyframe.step && bookmark.step < index ? bookmark : keyframe;
    const cursor = new Cursor(this.recording.events, this.#names, from);
    cursor.advance(index - BOOKMARK_BEHIND);
    this.#bookmark = cursor.keyframe();
    cursor.advance(index - 1);
    return cursor;
  }

  lineAt(index: number): number | undefined {
    return this.#lines[index] || undefined;
  }

  /** How many calls are in progress: 0 at the top level. */
  depthAt(index: number): number {
    return this.#depths[index];
  }

  /** The console as it stands at a step, in runs of one kind. */
  console(index = this.last): ConsoleText[] {
    const runs: ConsoleText[] = [];
    let left = this.#written[index];
    for (const run of this.#console) {
      if (!(left > 0)) break;
      runs.push(left < run.text.length ? { ...run, text: run.text.slice(0, left) } : run);
      left -= run.text.length;
    }
    return runs;
  }

  /** The console as plain text, with typed input echoed. */
  output(index = this.last): string {
    return this.console(index).reduce((text, run) => text + run.text, '');
  }

  /** Each value taken by variables of this name: in any call, or only in calls of `frameName`. */
  history(name: string, frameName?: string): Change[] {
    const key = `${name} ${frameName}`;
    const known = this.#histories.get(key);
    if (known) return known;
    const changes: Change[] = [];
    const cursor = new Cursor(this.recording.events, this.#names);
    cursor.advance(Infinity, {
      change: (changed, value, depth) => {
        if (changed !== name || (frameName && cursor.calls[depth].name !== frameName)) return;
        changes.push({ step: cursor.step + 1, ...toValue(value) });
      },
    });
    this.#histories.set(key, changes);
    return changes;
  }

  #loopEventsAt(index: number): LoopEvent[] {
    const sorted = this.#loopEventsByStep;
    const firstFrom = (step: number): number => {
      let [low, high] = [0, sorted.length];
      while (low < high) {
        const middle = (low + high) >> 1;
        if (sorted[middle].step < step) low = middle + 1;
        else high = middle;
      }
      return low;
    };
    return sorted.slice(firstFrom(index), firstFrom(index + 1));
  }

  #frame(call: Call, index: number): Frame {
    const variables = [...call.values].map(([name, value]) => ({
      name,
      ...toValue(value),
      changed: call.since.get(name) === index,
      isDefinition: /^<(function|class|module) /.test(String(value)),
    }));
    return {
      name: call.name,
      line: this.#lines[call.step] ?? 1,
      variables,
      loops: [...call.loops],
    };
  }
}
