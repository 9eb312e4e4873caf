import { expect, test } from 'vitest';
import { allOf, anyOf } from './lists';

test.each([0, 1, 2, 3, 4])('%i items are listed as Intl lists them', (count) => {
  const items = ['1', '2', '3', '4'].slice(0, count);
  expect(allOf(items)).toBe(new Intl.ListFormat('en-GB').format(items));
  expect(anyOf(items)).toBe(new Intl.ListFormat('en-GB', { type: 'disjunction' }).format(items));
});
