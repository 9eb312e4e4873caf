import { markPath } from '$lib/chart/verdict-mark';
import type { RGBColor } from 'd3';

export const INKS = ['winning', 'losing', 'accent', 'ink', 'paper'] as const;

/** The page's colours as they are now. A canvas cannot read CSS variables. */
export type Palette = Record<(typeof INKS)[number], RGBColor>;

export type Painter<Picture> = (
  context: CanvasRenderingContext2D,
  palette: Palette,
  picture: Picture,
) => void;

/** A picture with one pixel for each cell, which is far quicker than filling the cells one by one. */
export function raster(
  columns: number,
  rows: number,
  colourOf: (cell: number) => RGBColor,
  opacityOf: (cell: number) => number,
): OffscreenCanvas {
  const image = new ImageData(columns, rows);
  const { data } = image;
  for (let cell = 0; cell < columns * rows; cell++) {
    const opacity = opacityOf(cell);
    if (opacity === 0) continue;
    const { r, g, b } = colourOf(cell);
    data[4 * cell] = r;
    data[4 * cell + 1] = g;
    data[4 * cell + 2] = b;
    data[4 * cell + 3] = 255 * opacity;
  }
  const canvas = new OffscreenCanvas(columns, rows);
  canvas.getContext('2d')?.putImageData(image, 0, 0);
  return canvas;
}

/** A disc for a winning pile and a diamond for a losing one, as on every chart. */
export function paintMark(
  context: CanvasRenderingContext2D,
  palette: Palette,
  mark: { x: number; y: number; radius: number; loses: boolean },
): void {
  const { x, y, radius, loses } = mark;
  context.fillStyle = `${loses ? palette.losing : palette.winning}`;
  context.fill(new Path2D(markPath(loses ? 'loses' : 'wins', x, y, radius)));
}
