import { parseRule } from '$lib/engine/rule';
import { tabulate } from '$lib/engine/table/tabulate';
import { range } from 'd3';
import { describe, expect, test } from 'vitest';
import { sampleRules } from '../../../tests/rules';
import { allowedBy, createSearch } from '../../../tests/search';
import { disagreements, findBias, losingByPeriod, recurrenceOf } from './patterns';
import { losingPiles } from './piles';

const UPTO = 300;

describe.each(['wins', 'loses'])('when the last move %s', (last) => {
  test.each(sampleRules)(
    'what is stated about %s gives the losing piles of plain search',
    (name) => {
      const search = createSearch(allowedBy(name), last);
      const plain = range(UPTO + 1).filter((pile) => !search.moverWins([pile]));
      const rule = parseRule(name).value;
      const { values, period } = tabulate(rule, UPTO);
      expect(losingPiles(values, last, 0, UPTO)).toEqual(plain);

      if (rule.family.kind === 'fraction') {
        const { firstTerms, times, over, needsMax } = recurrenceOf(
          rule.family.p,
          rule.family.q,
          last,
        );
        const terms = [...firstTerms];
        while (terms.at(-1) <= UPTO) {
          const next = Number((times * BigInt(terms.at(-1))) / over) + 1;
          terms.push(needsMax ? Math.max(terms.at(-1) + 2, next) : next);
        }
        expect(terms.slice(0, -1)).toEqual(plain);
      } else if (rule.family.kind === 'set') {
        const { before, remainders } = losingByPeriod(values, period, last);
        const after = range(period.start, UPTO + 1).filter((pile) =>
          remainders.includes(pile % period.length),
        );
        expect([...before, ...after]).toEqual(plain);
      }
    },
  );
});

test('a bias is reported only where there is one', () => {
  expect(findBias([0, ...range(1, 39, 2)])).toEqual({ divisor: 2, remainders: [1], share: 0.95 });
  expect(findBias(range(1000))).toBeUndefined();
});

test('two rules’ disagreements are all counted, and the first few listed', () => {
  const remainders = (divisor) => Uint32Array.from(range(13), (pile) => pile % divisor);
  const tally = (most) => disagreements(remainders(2), remainders(3), 'wins', most);
  expect(tally(6)).toEqual({ count: 6, list: '2, 3, 4, 8, 9, 10' });
  expect(tally(5)).toEqual({ count: 6, list: '2, 3, 4, 8, 9, …' });
});
