/** Above this a heap is drawn as a trough, with only its last few marbles one by one. */
export const MOST_DRAWN = 128;
export const LOOSE_BESIDE_TROUGH = 9;

export const LONG_ROW = 20;

export interface Columns {
  wide: number;
  /** On a phone. It divides a long row. */
  narrow: number;
}

/** Marbles to a row, so that a game's largest heap is easy to see, to count and to touch. */
export function columnsFor(largest: number, isTouched: boolean): Columns {
  if (largest <= 16) return { wide: Math.max(largest, 7), narrow: largest > 7 ? 8 : 7 };
  const isCompact = !isTouched && largest > 40 && largest <= MOST_DRAWN;
  return { wide: LONG_ROW, narrow: isCompact ? LONG_ROW : LONG_ROW / 2 };
}
