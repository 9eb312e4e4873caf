/** Above this a heap is drawn as a trough, with only its last few marbles one by one. */
export const MOST_DRAWN = 128;
export const LOOSE_BESIDE_TROUGH = 9;

/** Each moving marble costs a layer, so the rest of a large take goes at once. */
export const MOST_MOVING = 8;

/** Marbles to a row, so that a game's largest heap is easy both to see and to count. */
export function columnsFor(largest: number): { wide: number; narrow: number } {
  if (largest <= 16) return { wide: Math.max(largest, 7), narrow: largest > 7 ? 8 : 7 };
  return { wide: 20, narrow: largest <= 40 || largest > MOST_DRAWN ? 10 : 20 };
}
