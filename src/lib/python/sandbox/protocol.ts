/** One call of a function: JSON arguments, and answers for any `input()` in it. */
export interface FunctionCall {
  args: unknown[];
  inputs?: string[];
}

/** Runs the program that was loaded last. */
export interface RunRequest {
  inputs: string[];
  seed: number;
  startedAt: number;
  maxSteps: number;
  /** Instead of running the program, make these calls to one of its functions. */
  target?: { name: string; calls: FunctionCall[] };
}

export type Request = { source: string } | RunRequest | { bytes: Uint8Array };

/**
 * A worker sends one `answer` on starting and one to each request: the program that it loaded, the
 * text that it decoded, or the end of its run. Before that, a long run sends `events`, and each
 * function call its `end`. A short run thus costs one message each way.
 */
export type ReplyKind = 'answer' | 'events' | 'end' | 'broken';
export type Reply = (kind: ReplyKind, json?: string) => void;

/** A worker, seen from outside. */
export interface Connection {
  post(request: Request): void;
  kill(): void;
}

/** Starts a worker, whose messages are passed to `receive` unchecked. */
export type Connect = (receive: (message: unknown) => void) => Promise<Connection>;
