import type { Ending, Heaps, Position } from '$lib/engine/position';
import { position } from '$lib/facts/rules';

/** A position as plain data, with its rule as links spell it. */
export interface Setting {
  heaps: Heaps;
  rule: string;
  last: Ending;
}

export function toSetting({ heaps, rule, last }: Position): Setting {
  return { heaps, rule: rule.name, last };
}

export function toPosition({ heaps, rule, last }: Setting): Position {
  return position(rule, heaps, last);
}
