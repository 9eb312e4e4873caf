import { parse } from 'valibot';
import { LIMITS, type RunOptions } from '../limits.ts';
import type { Ending, EventStream, Program } from '../recording.ts';
import { toValue, type Value } from '../step.ts';
import { Trace } from '../trace.ts';
import type { Connect, FunctionCall, RunRequest } from './protocol.ts';
import { DecodedReply, EndReply, EventsReply, ProgramReply } from './replies.ts';
import { CRASHED, SET_UP, STOPPED, Supervisor, type OnReply } from './supervisor.ts';

export interface CallResult {
  /** What the function returned; undefined if it did not, and `trace.ending` says why. */
  value: Value | undefined;
  trace: Trace;
}

export type Decoded = { text: string } | { error: string };

const NO_PROGRAM: Program = { outline: [], conditions: {}, sealedLoops: {} };
const TOO_LONG: Ending = { kind: 'limit', limit: 'source' };

/** A character takes at most 3 bytes, so most programs need no counting. */
function isTooLong(source: string): boolean {
  return source.length * 3 > LIMITS.sourceBytes && new Blob([source]).size > LIMITS.sourceBytes;
}

function toTrace(source: string, program: Program, chunks: EventStream[], ending: Ending): Trace {
  try {
    return new Trace({ source, ...program, events: ([] as EventStream).concat(...chunks), ending });
  } catch {
    return new Trace({ source, ...program, events: [], ending: CRASHED });
  }
}

/**
 * One Python interpreter, replaced whenever it has to be killed. Requests wait their turn, and
 * reject only if Python cannot be downloaded or started. Open several to use several cores.
 */
export class Sandbox {
  readonly #connect: Connect;
  #supervisor?: Supervisor;
  #queue: Promise<unknown> = Promise.resolve();
  #stopper = new AbortController();
  #loaded?: { supervisor: Supervisor; source: string; program: Program };
  #busy = false;

  constructor(connect: Connect) {
    this.#connect = connect;
  }

  /** Starts Python, if it has not started. Calling this is optional. */
  ready(): Promise<void> {
    return this.#living().ready;
  }

  /** Runs a program from its start. Running the same source again skips compiling it. */
  async run(source: string, options: RunOptions = {}): Promise<Trace> {
    const [result] = await this.#record(source, options);
    return result?.trace ?? toTrace(source, NO_PROGRAM, [], CRASHED);
  }

  /**
   * Calls one of a program's functions once for each of `calls`; undefined if there is no such
   * function. The top-level statements run first, unseen, and any that fails or asks for input is
   * abandoned. `maxSteps` is for each call, `maxSeconds` for all.
   */
  async call(
    source: string,
    name: string,
    calls: FunctionCall[],
    options: Omit<RunOptions, 'inputs'> = {},
  ): Promise<CallResult[] | undefined> {
    const results = await this.#record(source, options, { name, calls });
    return results.length === calls.length ? results : undefined;
  }

  /** Turns a file into text as Python would, or gives Python's reason for refusing it. */
  async decode(bytes: Uint8Array): Promise<Decoded> {
    if (bytes.length > LIMITS.sourceBytes) return { error: 'it is larger than 1 MB' };
    let decoded: Decoded = { error: 'Python was stopped' };
    await this.#inTurn((supervisor) =>
      supervisor.ask({ bytes }, SET_UP, (_, data) => (decoded = parse(DecodedReply, data))),
    );
    return decoded;
  }

  /** Ends every pending run at once, each with its trace so far. */
  stop(): void {
    this.#stopper.abort();
    this.#stopper = new AbortController();
    if (!this.#busy) return;
    this.#supervisor?.kill(STOPPED);
    this.#living();
  }

  /** Stops, and frees the interpreter. Using the sandbox again starts another. */
  close(): void {
    this.#busy = false;
    this.stop();
    this.#supervisor?.kill(STOPPED);
  }

  async #record(
    source: string,
    options: RunOptions,
    target?: RunRequest['target'],
  ): Promise<CallResult[]> {
    const { inputs = [], seed = 0, startedAt = 0 } = options;
    const maxSteps = Math.min(options.maxSteps ?? Infinity, LIMITS.steps);
    const seconds = Math.min(options.maxSeconds ?? Infinity, LIMITS.seconds);
    const request = { inputs, seed, startedAt, maxSteps, target };
    const wanted = target?.calls.length ?? 1;
    const results: CallResult[] = [];
    let chunks: EventStream[] = [];

    const finish = (ending: Ending, value?: number | string): void => {
      const program = this.#loaded?.source === source ? this.#loaded.program : NO_PROGRAM;
      const trace = toTrace(source, program, chunks, ending);
      results.push({ value: value === undefined ? undefined : toValue(value), trace });
      chunks = [];
    };
    const onReply: OnReply = (kind, data) => {
      if (kind === 'events') chunks.push(parse(EventsReply, data));
      else if (kind === (target ? 'end' : 'answer') && results.length < wanted) {
        const { events, ending, value } = parse(EndReply, data);
        chunks.push(events);
        finish(ending, value);
      }
    };

    const allowance = { seconds, silentSeconds: LIMITS.lineSeconds };
    const cut = isTooLong(source)
      ? TOO_LONG
      : await this.#inTurn(
          async (supervisor) =>
            (await this.#load(supervisor, source)) ?? supervisor.ask(request, allowance, onReply),
        );
    while (cut && results.length < wanted) finish(cut);
    return results;
  }

  async #load(supervisor: Supervisor, source: string): Promise<Ending | undefined> {
    if (this.#loaded?.supervisor === supervisor && this.#loaded.source === source) return;
    return supervisor.ask({ source }, SET_UP, (_, data) => {
      this.#loaded = { supervisor, source, program: parse(ProgramReply, data) };
    });
  }

  /** Waits its turn; resolves with the reason if the work was cut short. */
  #inTurn(
    work: (supervisor: Supervisor) => Promise<Ending | undefined>,
  ): Promise<Ending | undefined> {
    const { signal } = this.#stopper;
    const answer = this.#queue.then(async () => {
      if (signal.aborted) return STOPPED;
      const supervisor = this.#living();
      // Stop must not wait for a download.
      await new Promise((resolve, reject) => {
        signal.onabort = resolve;
        supervisor.ready.then(resolve, reject);
      });
      if (signal.aborted) return STOPPED;
      this.#busy = true;
      const cut = await work(supervisor);
      this.#busy = false;
      if (cut && cut !== STOPPED) this.#living();
      return cut;
    });
    this.#queue = answer.catch(() => {});
    return answer;
  }

  #living(): Supervisor {
    if (!this.#supervisor?.alive) this.#supervisor = new Supervisor(this.#connect);
    return this.#supervisor;
  }
}
