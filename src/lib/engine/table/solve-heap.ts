import { whyTooLarge } from '../position';
import { fail, ok, type Result } from '../result';
import type { Rule } from '../rule';
import { MAX_TABLED } from '$lib/engine/rules/subtraction';
import { tabulateInBackground } from './background';
import { withTable } from './table';

/** Gives the rule solved as far as this heap, or says why it cannot be. */
export function solveHeap(rule: Rule, heap: number, signal: AbortSignal): Promise<Result<Rule>> {
  return new Promise((resolve) => {
    if (signal.aborted) return;
    const cancel = tabulateInBackground(rule, Math.min(heap, MAX_TABLED), (table) => {
      if (!table.ok) return resolve(table);
      const solved = withTable(rule, table.value);
      const excess = whyTooLarge({
        heaps: [heap],
        rule: { ...rule, largestHeap: solved.solvedTo },
      });
      if (excess && !table.value.isFinished) return;
      cancel();
      resolve(
        excess ? fail(`${excess} No period was found that would take it further.`) : ok(solved),
      );
    });
    signal.addEventListener('abort', cancel);
  });
}
