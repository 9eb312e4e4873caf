import { fail, ok, type Result } from '$lib/engine/result';
import * as v from 'valibot';

const LAB_FORMAT = 1;

/** The last moment that a `Date` can hold. */
const END_OF_TIME = 8.64e15;

const versionSchema = v.object({
  id: v.pipe(v.string(), v.regex(/^[\w-]{1,40}$/)),
  /** As `Date.now()`. */
  savedAt: v.pipe(v.number(), v.minValue(0), v.maxValue(END_OF_TIME)),
  /** Where the code came from, in words: "Opened from nim.py". Empty if it was typed. */
  note: v.string(),
  partners: v.tuple([v.string(), v.string()]),
  code: v.string(),
});

const workSchema = v.object({ format: v.literal(LAB_FORMAT), versions: v.array(versionSchema) });

/** The student's program as it stood at one time. */
export type Version = v.InferOutput<typeof versionSchema>;

/** Lab work as plain JSON. A stored item holds one version, and an export all of them. */
export type LabWork = v.InferOutput<typeof workSchema>;

export function makeLabWork(versions: Version[]): LabWork {
  return { format: LAB_FORMAT, versions };
}

/** Checks data from storage or from a file. */
export function parseLabWork(data: unknown): Result<LabWork> {
  if (v.is(v.object({ format: v.pipe(v.number(), v.gtValue(LAB_FORMAT)) }), data)) {
    return fail('The lab work was saved by a newer release of this site.');
  }
  const parsed = v.safeParse(workSchema, data, { abortEarly: true });
  if (parsed.success) return ok(parsed.output);
  const path = v.getDotPath(parsed.issues[0]);
  return fail(`The lab work is damaged${path ? ` at “${path}”` : ''}.`);
}
