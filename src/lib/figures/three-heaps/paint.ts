import type { Heaps } from '$lib/engine/position';
import { BOX } from '$lib/maps/grid';
import { interpolateRgb, rgb } from 'd3';
import { CUBE, type Projected, type Projection } from './view';

/** Each position is a small tetrahedron, turned the same way as the whole pattern. */
const CORNERS = [
  [-0.5, -0.5, -0.5],
  [0.5, 0.5, -0.5],
  [0.5, -0.5, 0.5],
  [-0.5, 0.5, 0.5],
];

/** Positions at nearly one depth hardly overlap, so each layer's faces can be filled at once. */
const LAYERS = 256;

interface Face {
  /** Relative to the position's centre. */
  corners: Projected[];
  /** From −1, facing away from the light, to 1. */
  light: number;
}

/** The faces that look towards the reader, lit from the upper left. */
export function visibleFaces(project: Projection): Face[] {
  const centre = project([0, 0, 0]);
  const corners = CORNERS.map(project).map(({ x, y, depth }) => ({
    x: x - centre.x,
    y: y - centre.y,
    depth: depth - centre.depth,
  }));
  // A face looks straight away from the corner that it lacks.
  return corners
    .filter(({ depth }) => depth > 0)
    .map((opposite) => {
      const { x, y, depth } = opposite;
      const light = (0.55 * x + 0.7 * y + 0.45 * depth) / Math.hypot(x, y, depth);
      return { corners: corners.filter((corner) => corner !== opposite), light };
    });
}

export function fromTheBack(points: Heaps[], project: Projection): Projected[] {
  return points.map(project).sort((near, far) => far.depth - near.depth);
}

/** Paints the positions from the back, in the canvas's CSS colour, fading into its background. */
export function paint(canvas: HTMLCanvasElement, points: Heaps[], project: Projection): void {
  const context = canvas.getContext('2d');
  if (!context) return;
  const { color, backgroundColor } = getComputedStyle(canvas);
  const faces = visibleFaces(project);
  const fades = faces.map(({ light }) =>
    interpolateRgb(
      rgb(color)
        .brighter(light * 1.2 - 0.45)
        .formatRgb(),
      backgroundColor,
    ),
  );
  const placed = fromTheBack(points, project);
  const perLayer = Math.ceil(placed.length / LAYERS);

  context.resetTransform();
  context.clearRect(0, 0, canvas.width, canvas.height);
  context.scale(canvas.width / BOX, canvas.height / BOX);
  for (let first = 0; first < placed.length; first += perLayer) {
    const layer = placed.slice(first, first + perLayer);
    const haze = Math.max(0, 0.2 + (0.5 * layer[0].depth) / CUBE);
    for (const [index, { corners }] of faces.entries()) {
      const [p, q, r] = corners;
      context.fillStyle = fades[index](haze);
      context.beginPath();
      for (const { x, y } of layer) {
        context.moveTo(x + p.x, y + p.y);
        context.lineTo(x + q.x, y + q.y);
        context.lineTo(x + r.x, y + r.y);
      }
      context.fill();
    }
  }
}
