import { MAX_HEAP } from '../notation';
import type { Rule } from '../rule';
import { MAX_TABLED, withValues } from '$lib/engine/rules/subtraction';
import type { Period } from './period';

/** A rule's normal-play Grundy values, from pile 0 as far as they have been worked out. */
export interface Table {
  values: Uint32Array;
  period?: Period;
  isFinished: boolean;
}

/** The same rule, solved for every heap that the table decides. */
export function withTable(rule: Rule, { values, period }: Table): Rule {
  const solvedTo = period ? MAX_HEAP : Math.min(values.length - 1, MAX_TABLED);
  if (solvedTo <= rule.solvedTo) return rule;
  const tabled = withValues(rule, solvedTo, (heap) => values[heap]);
  if (!period) return tabled;
  // The table ends with a whole period whose heaps have all their options in the periodic part.
  const base = values.length - period.length;
  const twin = (heap: number): number =>
    heap < base ? heap : base + ((heap - base) % period.length);
  return {
    ...tabled,
    grundy: (heap) => tabled.grundy(twin(heap)),
    takesLeaving: (heap, value, atMost) => tabled.takesLeaving(twin(heap), value, atMost),
  };
}
