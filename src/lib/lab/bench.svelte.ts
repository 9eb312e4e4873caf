import type { Replay, Report } from '$lib/checker/report';
import { quote } from '$lib/engine/notation';
import { LIMITS } from '$lib/python/limits';
import { LiveRun } from '$lib/stepper/live-run.svelte';
import { NOT_LOADED, python } from '$lib/stepper/python.svelte';
import { download } from '$lib/ui/download';
import type { Request } from './address';
import { makeHandIn, partnersInHandIn } from './hand-in';
import type { Shared } from './share';
import type { Work } from './work.svelte';

const CHECK_FAILED =
  'The check broke down. That is a fault in this site, and says nothing about your program.';

/** What can be done with the program in the editor: run it, check it, open another, hand it in. */
export class Bench {
  /** A step past the end shows the last. */
  step = $state(0);
  readonly run = new LiveRun(() => {
    this.step = this.#wantedStep ?? Infinity;
    this.#wantedStep = undefined;
  });
  /** The last check, with the code that it judged. */
  checked = $state.raw<{ code: string; report: Report }>();
  /** What Python is doing, other than a run. */
  task = $state<'check' | 'open'>();
  /** Why the last request was refused. */
  problem = $state<string>();

  #wantedStep: number | undefined;
  #checking: AbortController | undefined;
  /** Run and Check wait for a file that is being opened, and lapse if it does not open. */
  #opening: Promise<boolean> | undefined;

  constructor(readonly work: Work) {}

  /** Whether the trace is of the code in the editor. */
  get isTraceCurrent(): boolean {
    return this.run.trace?.source === this.work.code;
  }

  /** What a link must hold to reopen the code, its inputs and the step. */
  get shared(): Shared {
    const { code } = this.work;
    const { trace, inputs, seed, startedAt } = this.run;
    if (!trace || !this.isTraceCurrent) return { code };
    return { code, inputs, seed, startedAt, step: Math.min(this.step, trace.last) };
  }

  /** Ends whatever is going on, and forgets the run. */
  clear(): void {
    this.#checking?.abort();
    this.run.clear();
    this.problem = undefined;
  }

  stop(): void {
    this.#checking?.abort();
    this.task = this.#opening = undefined;
    this.run.stop();
  }

  async start(options: Omit<Shared, 'code'> = {}): Promise<void> {
    if (this.#opening && !(await this.#opening)) return;
    this.work.keepVersion();
    this.#play(this.work.code, options);
  }

  /** Shows one of the check's games, at the step where it goes wrong. */
  replay(game: Replay): void {
    if (this.checked) this.#play(this.checked.code, { ...game, startedAt: 0 });
  }

  /** Does what an address asks. */
  follow({ program, ...options }: Request): void {
    if (this.work.borrowed) this.switchTo(() => this.work.showOwn());
    if (program && program.code !== this.work.code) {
      this.switchTo(() => this.work.borrow(program.code, program.name));
    }
    if (options.inputs) this.start(options);
  }

  /** Puts another program in the editor, and drops what was known of the last. */
  switchTo(change: () => void): void {
    this.clear();
    this.checked = undefined;
    change();
  }

  async check(): Promise<void> {
    if (this.#opening && !(await this.#opening)) return;
    this.clear();
    this.work.keepVersion();
    const { code } = this.work;
    const { signal } = (this.#checking = new AbortController());
    signal.onabort = () => (this.task = this.#checking = undefined);
    this.task = 'check';
    this.checked = undefined;
    let problem = NOT_LOADED;
    try {
      const loading = [python.start(), import('$lib/checker/check')] as const;
      const [sandbox, { checkProgram }] = await Promise.all(loading);
      await sandbox.ready();
      signal.throwIfAborted();
      problem = CHECK_FAILED;
      const report = await checkProgram(sandbox, code, signal);
      signal.throwIfAborted();
      this.task = this.#checking = undefined;
      this.checked = { code, report };
      const [first] = report.findings;
      if (first) this.replay(first.game);
    } catch (error) {
      if (signal.aborted) return;
      this.task = this.#checking = undefined;
      this.problem = problem;
      console.error(error);
    }
  }

  async open(file: File): Promise<void> {
    this.clear();
    this.task = 'open';
    const opening = this.#read(file).catch(() => this.#refuse(NOT_LOADED));
    this.#opening = opening;
    await opening;
    if (this.#opening === opening) this.task = this.#opening = undefined;
  }

  download(): void {
    const text = makeHandIn(this.work.code, this.work.partners);
    download('nim.py', new Blob([text], { type: 'text/x-python' }));
  }

  #refuse(problem: string): false {
    this.problem = problem;
    return false;
  }

  async #read(file: File): Promise<boolean> {
    const refuse = (reason: string): false =>
      this.#refuse(`${quote(file.name)} cannot be opened: ${reason}.`);
    if (file.size > LIMITS.sourceBytes) return refuse('it is over the limit of 1 MB');
    const bytes = await file.arrayBuffer().catch(() => undefined);
    if (!bytes) return refuse('the browser could not read it');
    const decoded = await (await python.start()).decode(new Uint8Array(bytes));
    if (this.task !== 'open') return false;
    if ('error' in decoded)
      return refuse(
        `Python cannot read it as text (${decoded.error}). Save it as plain text, in UTF-8`,
      );
    this.switchTo(() => this.work.replace(decoded.text, `Opened from ${file.name}`));
    const partners = partnersInHandIn(decoded.text);
    if (partners.some(Boolean)) this.work.setPartners(partners);
    return true;
  }

  #play(code: string, { step, ...options }: Omit<Shared, 'code'>): void {
    this.clear();
    this.#wantedStep = step;
    this.run.run(code, options);
  }
}
