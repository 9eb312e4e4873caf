import fc from 'fast-check';
import { expect, test } from 'vitest';
import { formatNumber } from './words';

test('numbers are grouped as Intl groups them', () => {
  const intl = new Intl.NumberFormat('en', { useGrouping: 'min2' });
  const numbers = fc.oneof(
    fc.integer({ min: -20_000, max: 20_000 }),
    fc.integer({ min: 0, max: 10 ** 15 }),
    fc.integer({ min: 0, max: 10 ** 9 }).map((eighths) => eighths / 8),
  );
  const property = fc.property(numbers, (value) => {
    expect(formatNumber(value)).toBe(intl.format(value).replaceAll(',', '\u202f'));
  });
  fc.assert(property, {
    seed: 1901,
    numRuns: 500,
    examples: [[9999], [10_000], [10 ** 15], [1 / 3]],
  });
});
