type Items = readonly (string | number)[];

// Intl.ListFormat would do, but its first use stalls a phone for some 40 ms.
function list(items: Items, word: string): string {
  return items.length < 2
    ? items.join('')
    : `${items.slice(0, -1).join(', ')} ${word} ${items.at(-1)}`;
}

/** "1, 2 and 3" */
export const allOf = (items: Items): string => list(items, 'and');

/** "1, 2 or 3" */
export const anyOf = (items: Items): string => list(items, 'or');
