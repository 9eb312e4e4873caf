import { parseRule } from '$lib/engine/rule';
import { tabulate } from '$lib/engine/table/tabulate';
import { range } from 'd3';
import { describe, expect, test } from 'vitest';
import { sampleRules } from '../../../tests/rules';
import { allowedBy, createSearch } from '../../../tests/search';
import { takesThatWin } from './piles';

const UPTO = 120;

describe.each(['wins', 'loses'])('when the last move %s', (last) => {
  test.each(sampleRules)('the takes that win under %s are those of plain search', (name) => {
    const isAllowed = allowedBy(name);
    const search = createSearch(isAllowed, last);
    const rule = parseRule(name).value;
    const survey = { rule, values: tabulate(rule, UPTO).values };
    for (const pile of range(UPTO + 1)) {
      const plain = range(1, pile + 1).filter(
        (take) => isAllowed(pile, take) && !search.moverWins([pile - take]),
      );
      expect(takesThatWin(survey, pile, last, Infinity)).toEqual(plain);
      expect(takesThatWin(survey, pile, last, 2)).toEqual(plain.slice(0, 2));
    }
  });
});
