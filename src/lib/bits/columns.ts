import { groupsOf } from '$lib/engine/binary';
import type { Heaps } from '$lib/engine/position';
import { nimSum } from '$lib/engine/solve';
import { smallHeapsOption } from '$lib/options/small';
import { allOf } from '$lib/ui/lists';

/** What a table of bits can hold on a phone. */
export const TABLE_ROOM = { count: 6, largest: 31 };

export const tableHeapsOption = smallHeapsOption('The position.', '2,3,4', TABLE_ROOM);

/** "the 4s and 1s columns", for heaps that have an odd column. */
export function nameOddColumns(heaps: Heaps): string {
  const places = groupsOf(nimSum(heaps));
  return `the ${allOf(places.map((place) => `${place}s`))} column${places.length > 1 ? 's' : ''}`;
}

/** Where a marble lies in its bundle, in marbles from the bundle's centre. */
export function inBundle(index: number, size: number): { x: number; y: number } {
  const rows = Math.min(size, size < 16 ? 2 : 4);
  return {
    x: Math.floor(index / rows) - (size / rows - 1) / 2,
    y: (index % rows) - (rows - 1) / 2,
  };
}
