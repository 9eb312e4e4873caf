import type { PyodideAPI } from 'pyodide';
import { LIMITS } from '../limits.ts';
import { guardDisk } from './disk.ts';
import type { Reply, Request, RunRequest } from './protocol.ts';
import { Snapshot } from './snapshot.ts';

/** The tracer's Python files, by name. */
export type TracerFiles = Record<string, string>;

const TRACER_HOME = '/lib/tracing';

/** Copying memory at once would compete with the page as it reads the answer. */
const TIDY_AFTER_MS = 5;

/**
 * The tracer inside one Pyodide, which needs a worker to itself. Every run starts from a copy of
 * the interpreter's memory taken just after its program was compiled, so nothing that one run does
 * to Python can reach the next.
 */
export class Interpreter {
  readonly #session: Record<'load' | 'run' | 'decode', (argument: string) => string>;
  readonly #restoreDisk: () => void;
  readonly #reply: Reply;
  readonly #fresh: Snapshot;
  readonly #compiled: Snapshot;
  #tidying?: ReturnType<typeof setTimeout>;
  #clock = 0;

  constructor(pyodide: PyodideAPI, files: TracerFiles, reply: Reply) {
    pyodide.FS.mkdirTree(`${TRACER_HOME}/tracer`);
    for (const [name, text] of Object.entries(files)) {
      pyodide.FS.writeFile(`${TRACER_HOME}/tracer/${name}`, text);
    }
    pyodide.runPython(`import sys; sys.path.append("${TRACER_HOME}")`);
    pyodide.unregisterJsModule('js');
    pyodide.unregisterJsModule('pyodide_js');
    const session = pyodide.pyimport('tracer.session');
    const { load, run, decode } = session;
    this.#session = { load: load.copy(), run: run.copy(), decode: decode.copy() };
    const advanceClock = (seconds: number): void => void (this.#clock += seconds * 1000);
    session.install(reply, advanceClock, LIMITS.outputCharacters, LIMITS.depth);

    // Python reads the date here. A replay must see the same times, and a wait must end.
    Date.now = () => ++this.#clock;
    this.#reply = reply;
    this.#restoreDisk = guardDisk(pyodide);
    this.#fresh = new Snapshot(pyodide);
    this.#compiled = new Snapshot(pyodide);
    this.#fresh.take();
    this.#compiled.take();
  }

  answer(request: Request): void {
    this.#tidy();
    if ('source' in request) return this.#load(request.source);
    this.#reply('answer', 'bytes' in request ? this.#decode(request.bytes) : this.#run(request));
    this.#tidying = setTimeout(() => this.#tidy(), TIDY_AFTER_MS);
  }

  #load(source: string): void {
    this.#fresh.restore();
    this.#reply('answer', this.#session.load(source));
    this.#compiled.take();
  }

  #decode(bytes: Uint8Array): string {
    return this.#session.decode(JSON.stringify([...bytes]));
  }

  #run(request: RunRequest): string {
    this.#clock = request.startedAt;
    return this.#session.run(JSON.stringify(request));
  }

  #tidy(): void {
    if (this.#tidying === undefined) return;
    clearTimeout(this.#tidying);
    this.#tidying = undefined;
    this.#compiled.restore();
    this.#restoreDisk();
  }
}
