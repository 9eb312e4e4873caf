import { hop } from '$lib/chart/arc';
import type { Span } from '$lib/engine/rule';
import { formatNumber } from '$lib/engine/words';
import { max } from 'd3';
import { paintMark, raster, type Palette } from './paint';

/** From the top: the values, and under them a strip that holds the losing piles alone. */
export const LAYOUT = { top: 22, zero: 222, divide: 234, strip: 262, bottom: 276 };

/** With less room than this for each pile, the plot shows how thickly the values lie. */
const LEAST_MARK_STEP = 1.5;
const THICKEST_BAND = 6;

export interface Plot {
  width: number;
  /** The values of the piles in view, the first of which is `first`. */
  values: Uint32Array;
  first: number;
  /** The value at the top of the plot. */
  ceiling: number;
  losingValue: number;
  /** The middle of a pile. */
  x: (pile: number) => number;
  y: (value: number) => number;
}

export interface Reach extends Pick<Plot, 'width' | 'x'> {
  pile: number;
  takes: readonly Span[];
  winning: readonly number[];
}

export function paintPlot(context: CanvasRenderingContext2D, palette: Palette, plot: Plot): void {
  if (plot.values.length === 0) return;
  const step = plot.x(1) - plot.x(0);
  if (step >= LEAST_MARK_STEP) paintMarks(context, palette, plot, step);
  else paintDensity(context, palette, plot, step);
}

/** Shades the piles that the chosen one can leave, and draws its winning moves. */
export function paintReach(
  context: CanvasRenderingContext2D,
  palette: Palette,
  reach: Reach,
): void {
  const { x, width, pile, takes, winning } = reach;
  const step = x(1) - x(0);
  context.fillStyle = `${palette.accent.copy({ opacity: 0.11 })}`;
  let shadedFrom = width;
  for (const { from, to } of takes) {
    const left = Math.max(0, Math.floor(x(pile - to) - step / 2));
    const right = Math.min(shadedFrom, Math.ceil(x(pile - from) + step / 2));
    if (left >= right) continue;
    context.fillRect(left, 0, right - left, LAYOUT.bottom);
    shadedFrom = left;
  }
  context.strokeStyle = `${palette.losing}`;
  context.lineWidth = 1.5;
  for (const take of winning) {
    const height = Math.min(18, (take * step) / 2);
    context.stroke(new Path2D(hop(x(pile), x(pile - take), LAYOUT.strip - 5, height)));
  }
}

function paintMarks(
  context: CanvasRenderingContext2D,
  palette: Palette,
  plot: Plot,
  step: number,
): void {
  const { values, first, losingValue } = plot;
  const radius = Math.min(6, Math.max(1.5, step * 0.42));
  const labelsFit = context.measureText(formatNumber(plot.ceiling)).width + 10 < step;
  for (const [index, value] of values.entries()) {
    const [x, y, loses] = [plot.x(first + index), plot.y(value), value === losingValue];
    paintMark(context, palette, { x, y, radius, loses });
    if (loses) paintMark(context, palette, { x, y: LAYOUT.strip, radius: radius + 1, loses });
    if (labelsFit) context.fillText(formatNumber(value), x, y - 14);
  }
}

function paintDensity(
  context: CanvasRenderingContext2D,
  palette: Palette,
  plot: Plot,
  step: number,
): void {
  const { values, ceiling, losingValue, width } = plot;
  const height = LAYOUT.zero - LAYOUT.top;
  const grain = values.length > 40 * width ? 1 : 2;
  const columns = Math.ceil(width / grain);
  const top = Math.min(ceiling, height / grain);
  const counts = new Uint32Array(columns * (top + 1));
  const losing = new Uint32Array(columns);
  const [left, across, up] = [plot.x(plot.first) / grain, step / grain, top / ceiling];
  let cellsUsed = 0;
  for (let index = 0; index < values.length; index++) {
    const column = Math.min(columns - 1, (left + index * across) | 0);
    if (counts[((values[index] * up + 0.5) | 0) * columns + column]++ === 0) cellsUsed++;
    if (values[index] === losingValue) losing[column]++;
  }

  const typical = values.length / cellsUsed;
  const losingRow = top === ceiling ? losingValue : -1;
  const bands = raster(
    columns,
    top + 1,
    (cell) => (Math.floor(cell / columns) === losingRow ? palette.losing : palette.winning),
    (cell) => counts[cell] && Math.min(1, 0.25 + (0.5 * counts[cell]) / typical),
  );
  const half = Math.min(THICKEST_BAND, height / top) / 2;
  for (let row = 0; row <= top; row++) {
    const middle = plot.y(row / up);
    const [above, below] = [Math.round(middle - half), Math.round(middle + half)];
    context.drawImage(bands, 0, row, columns, 1, 0, above, columns * grain, below - above);
  }

  const most = max(losing) || 1;
  for (const [column, count] of losing.entries()) {
    if (count === 0) continue;
    const isAlone = !losing[column - 1] && !losing[column + 1];
    context.fillStyle = `${palette.losing.copy({ opacity: isAlone ? 1 : 0.45 + (0.55 * count) / most })}`;
    context.fillRect(column * grain, LAYOUT.strip - 8, isAlone ? 2 : grain, 16);
  }
}
