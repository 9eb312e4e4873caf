import fc from 'fast-check';
import { expect, test } from 'vitest';
import { runsOf } from './runs';
import { columnsFor } from './sizing';

const stretches = fc.array(
  fc.tuple(fc.constantFrom('', 'a', 'b'), fc.integer({ min: 1, max: 45 })),
  {
    maxLength: 6,
  },
);

test('runs keep every marble’s look, and are rectangles at both widths', () => {
  const property = fc.property(stretches, fc.boolean(), (parts, isTouched) => {
    const looks = parts.flatMap(([look, count]) => Array(count).fill(look));
    const columns = columnsFor(looks.length, isTouched);
    const runs = runsOf(looks, columns);
    expect(runs.flatMap(({ look, count }) => Array(count).fill(look))).toEqual(looks);
    for (const row of [columns.wide, columns.narrow]) {
      for (const { offset, count } of runs) {
        const isWholeRows = offset % row === 0 && count % row === 0;
        expect(isWholeRows || (offset % row) + count <= row).toBe(true);
      }
    }
  });
  fc.assert(property, { seed: 1901 });
});

test('128 marbles that look alike are two elements', () => {
  const runs = runsOf(Array(128).fill(''), columnsFor(128, true));
  expect(runs.map(({ count }) => count)).toEqual([120, 8]);
});
