import type { Rule } from '../rule';
import { fractionLimits } from '$lib/engine/rules/fraction';
import { MAX_TABLED } from '$lib/engine/rules/subtraction';
import { countAmounts, listAmounts } from '../spans';
import type { Kernel } from './kernel';
import { parityKernel } from './parity';
import { provePeriod } from './period';
import { scanKernel } from './scan';
import type { Table } from './table';
import { windowsKernel } from './windows';

/** Piles between two reports of progress. */
const STRETCH = 4096;

/** A window costs about as much as scanning this many amounts. */
const WINDOW_COST = 6;

function fractionKernel(values: Uint32Array, p: bigint, q: bigint): Kernel {
  const { firstWithValue } = fractionLimits(p, q);
  let limit = -1;
  let rise = 0;
  return (from, to) => {
    for (let pile = from; pile < to; pile++) {
      if (pile < rise) {
        values[pile] = values[pile - limit - 1];
      } else {
        values[pile] = ++limit;
        rise = firstWithValue(limit + 1);
      }
    }
  };
}

function chooseKernel(rule: Rule, values: Uint32Array): Kernel {
  const { family } = rule;
  if (family.kind === 'fraction') return fractionKernel(values, family.p, family.q);
  if (family.kind === 'any') {
    return (from, to) => {
      for (let pile = from; pile < to; pile++) values[pile] = pile;
    };
  }
  const spans = rule.takes(values.length - 1);
  if (countAmounts(spans) > WINDOW_COST * spans.length) return windowsKernel(values, spans);
  return (rule.name === 'primes' ? parityKernel : scanKernel)(values, listAmounts(spans));
}

/**
 * Solves the piles from 0 to `upto`, giving the table so far after each stretch.
 * A set is taken further, until its period is proved or the search reaches its limit.
 */
export function* tabulateInSteps(rule: Rule, upto: number): Generator<Table> {
  const window = rule.family.kind === 'set' ? rule.family.amounts.at(-1)?.to : undefined;
  const values = new Uint32Array(1 + (window ? MAX_TABLED + 2 * window : upto));
  const fill = chooseKernel(rule, values);
  let nextProof = 0;

  for (let from = 0; from < values.length; from += STRETCH) {
    const to = Math.min(from + STRETCH, values.length);
    fill(from, to);
    const table = { values: values.subarray(0, to), isFinished: to === values.length };
    if (window && (to >= nextProof || table.isFinished)) {
      nextProof = 1.5 * to;
      const period = provePeriod(table.values, window);
      if (period) {
        for (let pile = to; pile <= upto; pile++) values[pile] = values[pile - period.length];
        yield { values: values.subarray(0, Math.max(to, upto + 1)), period, isFinished: true };
        return;
      }
    }
    yield table;
  }
}

export function tabulate(rule: Rule, upto: number): Table {
  const tables = [...tabulateInSteps(rule, upto)];
  return tables[tables.length - 1];
}
