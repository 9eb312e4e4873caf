type Items = readonly (string | number)[];

const ALL = new Intl.ListFormat('en-GB');
const ANY = new Intl.ListFormat('en-GB', { type: 'disjunction' });

/** "1, 2 and 3" */
export const allOf = (items: Items): string => ALL.format(items.map(String));

/** "1, 2 or 3" */
export const anyOf = (items: Items): string => ANY.format(items.map(String));
