import { LONG_ROW, type Columns } from './sizing';

/** Neighbouring marbles that look alike. */
export interface Run {
  /** Where it begins, counted from 0. */
  offset: number;
  count: number;
  look: string;
}

/** Joins marbles that look alike into runs that are rectangles at both widths: whole rows, or part of one. */
export function runsOf(looks: readonly string[], { wide, narrow }: Columns): Run[] {
  // Small heaps stay single, so that each marble can rise by itself.
  if (wide < LONG_ROW) return looks.map((look, offset) => ({ offset, count: 1, look }));
  const runs: Run[] = [];
  for (let offset = 0; offset < looks.length;) {
    const look = looks[offset];
    let alike = 1;
    while (looks[offset + alike] === look) alike++;
    const fillsRows = offset % wide === 0 && alike >= wide;
    const count = fillsRows ? alike - (alike % wide) : Math.min(alike, narrow - (offset % narrow));
    runs.push({ offset, count, look });
    offset += count;
  }
  return runs;
}
