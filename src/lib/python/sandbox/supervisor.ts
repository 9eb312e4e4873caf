import { parse } from 'valibot';
import { LIMITS } from '../limits.ts';
import type { Ending } from '../recording.ts';
import type { Connect, Connection, Request } from './protocol.ts';
import { Message } from './replies.ts';

/** How long a request may take in all, and between replies. */
export interface Allowance {
  seconds: number;
  silentSeconds: number;
}

/** Allowed for starting Python, or for compiling, on a slow machine. */
export const SET_UP: Allowance = { seconds: 90, silentSeconds: 90 };

export const STOPPED: Ending = { kind: 'stopped' };
export const CRASHED: Ending = { kind: 'limit', limit: 'crash' };
const TOO_SLOW: Ending = { kind: 'limit', limit: 'time' };
const TOO_BIG: Ending = { kind: 'limit', limit: 'memory' };

/** Takes one reply; throws if it makes no sense. */
export type OnReply = (kind: string, data: unknown) => void;

/** Owns one worker: times its requests, and kills it if one goes wrong. A dead one stays dead. */
export class Supervisor {
  readonly ready: Promise<void>;
  alive = true;
  #connection?: Connection;
  #complaint = 'it took too long';
  #receive: (message: unknown) => void = () => {};
  #settle: (cut?: Ending) => void = () => {};

  constructor(connect: Connect) {
    this.ready = this.#start(connect);
    this.ready.catch(() => this.kill(CRASHED));
  }

  /** Resolves with undefined once the request is answered, or with the reason that it was not. */
  ask(request: Request, allowance: Allowance, onReply: OnReply): Promise<Ending | undefined> {
    if (!this.alive) return Promise.resolve(CRASHED);
    this.#connection?.post(request);
    return this.#watch(allowance, onReply);
  }

  kill(reason: Ending): void {
    this.alive = false;
    this.#connection?.kill();
    this.#settle(reason);
  }

  async #start(connect: Connect): Promise<void> {
    this.#connection = await connect((message) => this.#receive(message));
    if (!this.alive) return this.#connection.kill();
    const cut = await this.#watch(SET_UP, () => {});
    if (cut && cut !== STOPPED) throw new Error(`Python could not start: ${this.#complaint}`);
  }

  #watch({ seconds, silentSeconds }: Allowance, onReply: OnReply): Promise<Ending | undefined> {
    const deadline = performance.now() + seconds * 1000;
    let timer: ReturnType<typeof setTimeout> | undefined;
    let bytes = 0;
    const wait = (): void => {
      clearTimeout(timer);
      const left = Math.min(deadline - performance.now(), silentSeconds * 1000);
      if (left > 0) timer = setTimeout(() => this.kill(TOO_SLOW), left);
      else this.kill(TOO_SLOW);
    };

    this.#receive = (message) => {
      try {
        const [kind, json] = parse(Message, message);
        if (kind === 'broken') throw new Error(json);
        if ((bytes += json.length) > LIMITS.traceBytes) return this.kill(TOO_BIG);
        onReply(kind, JSON.parse(json));
        if (kind === 'answer') this.#settle();
        else wait();
      } catch (error) {
        this.#complaint = String(error);
        this.kill(CRASHED);
      }
    };

    return new Promise((resolve) => {
      this.#settle = (cut) => {
        clearTimeout(timer);
        // An idle worker has nothing to say.
        this.#receive = () => this.kill(CRASHED);
        resolve(cut);
      };
      wait();
    });
  }
}
