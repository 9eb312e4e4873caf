type Items = readonly (string | number)[];

// A page's first formatter is slow to make, so none is made until it is needed.
function list(type: Intl.ListFormatType, items: Items): string {
  return new Intl.ListFormat('en-GB', { type }).format(items.map(String));
}

/** "1, 2 and 3" */
export const allOf = (items: Items): string => list('conjunction', items);

/** "1, 2 or 3" */
export const anyOf = (items: Items): string => list('disjunction', items);
