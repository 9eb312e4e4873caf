import type { Step } from '$lib/python/step';

export interface LineMark {
  /** It is about to run. */
  isCurrent?: boolean;
  /** It waits for a call to return. */
  isCaller?: boolean;
  note?: string;
}

/** How a listing marks its lines at one step, by line number. */
export function marksOf({ line, frames, test }: Step): Map<number | undefined, LineMark> {
  const marks = new Map<number | undefined, LineMark>();
  const add = (at: number | undefined, mark: LineMark): void =>
    void marks.set(at, { ...marks.get(at), ...mark });

  for (const caller of frames.slice(0, -1)) add(caller.line, { isCaller: true });
  for (const loop of frames.at(-1)?.loops ?? [])
    add(loop.line, { note: `iteration ${loop.count}` });
  add(line, { isCurrent: true, note: test && (test.result ? 'True' : 'False') });
  return marks;
}
