import type { Verdict } from '$lib/engine/solve';

/** The outline of a position on a chart: a disc if it is winning, a diamond if it is losing. */
export function markPath(verdict: Verdict, x: number, y: number, radius = 4): string {
  if (verdict === 'wins') return `M${x},${y - radius}a${radius},${radius} 0 1 0 0.01,0z`;
  const reach = radius * 1.3;
  return `M${x},${y - reach}l${reach},${reach}l${-reach},${reach}l${-reach},${-reach}z`;
}
