<!-- @component The losing positions of three heaps, in a cube that the reader turns. -->
<script lang="ts">
  import type { Heaps } from '$lib/engine/position';
  import { ARROWS, pointInBox } from '$lib/maps/grid';
  import { losingTriples } from '$lib/maps/positions';
  import { whenLive } from '$lib/ui/live.svelte';
  import { least } from 'd3';
  import { tick } from 'svelte';
  import { cubicInOut } from 'svelte/easing';
  import { prefersReducedMotion, Tween } from 'svelte/motion';
  import { MediaQuery } from 'svelte/reactivity';
  import { devicePixelRatio } from 'svelte/reactivity/window';
  import Guides from './Guides.svelte';
  import { paint } from './paint';
  import Still from './Still.svelte';
  import { CUBE, glide, projection, swing, type View } from './view';

  interface Props {
    side: number;
    level: number;
    shown: Heaps | undefined;
    view: View;
    onpoint: (heaps: Heaps | undefined) => void;
    onchoose: (heaps: Heaps) => void;
  }

  type Pointer = PointerEvent & { currentTarget: HTMLElement };

  const DEGREES_PER_PIXEL = 0.5;
  const DEGREES_PER_KEY = 5;
  /** A press that strays no further than this many pixels is a click. */
  const SLACK = 4;

  let { side, level, shown, view = $bindable(), onpoint, onchoose }: Props = $props();
  const live = whenLive();
  let width = $state(0);
  let drag: { x: number; y: number; from: View; hasMoved: boolean } | undefined;
  /** The reader's own turning shows at once; a view set from outside is glided to. */
  let isSteering = false;

  const seen = Tween.of(() => view, {
    duration: () => (isSteering || prefersReducedMotion.current ? 0 : 700),
    easing: cubicInOut,
    interpolate: glide,
  });
  const project = $derived(projection(seen.current, side));
  const points = $derived(losingTriples(side));
  const pixels = $derived(Math.round(width * (devicePixelRatio.current ?? 1)));
  const isDark = new MediaQuery('screen and (prefers-color-scheme: dark)');

  function draw(canvas: HTMLCanvasElement): void {
    void isDark.current;
    if (canvas.width !== pixels) canvas.width = canvas.height = pixels;
    paint(canvas, points, project);
  }

  /** The frontmost position under the pointer. */
  function under(event: Pointer): Heaps | undefined {
    const [x, y] = pointInBox(event);
    const reach = Math.max(2.5, CUBE / side / 2);
    const close = points.filter((point) => {
      const at = project(point);
      return Math.hypot(at.x - x, at.y - y) < reach;
    });
    return least(close, (point) => project(point).depth);
  }

  function onpointerdown(event: Pointer): void {
    if (event.button !== 0) return;
    event.currentTarget.setPointerCapture(event.pointerId);
    drag = { x: event.clientX, y: event.clientY, from: view, hasMoved: false };
  }

  function onpointermove(event: Pointer): void {
    if (!drag) return onpoint(under(event));
    const [right, down] = [event.clientX - drag.x, event.clientY - drag.y];
    drag.hasMoved ||= Math.hypot(right, down) > SLACK;
    if (!drag.hasMoved) return;
    onpoint(undefined);
    steer(swing(drag.from, right * DEGREES_PER_PIXEL, down * DEGREES_PER_PIXEL));
  }

  function onpointerup(event: Pointer): void {
    const chosen = drag?.hasMoved === false && under(event);
    if (chosen) onchoose(chosen);
  }

  function onkeydown(event: KeyboardEvent): void {
    const arrow = ARROWS[event.key];
    if (!arrow) return;
    event.preventDefault();
    steer(swing(view, arrow[0] * DEGREES_PER_KEY, -arrow[1] * DEGREES_PER_KEY));
  }

  function steer(next: View): void {
    isSteering = true;
    view = next;
    tick().then(() => (isSteering = false));
  }
</script>

<!-- svelte-ignore a11y_no_noninteractive_tabindex, a11y_no_noninteractive_element_interactions -->
<div
  role="application"
  tabindex="0"
  aria-label="The {points.length} losing positions, which form a Sierpiński tetrahedron. Arrow keys turn it."
  bind:clientWidth={width}
  {onpointerdown}
  {onpointermove}
  {onpointerup}
  onlostpointercapture={() => (drag = undefined)}
  onpointerleave={() => onpoint(undefined)}
  {onkeydown}
>
  <canvas {@attach draw}></canvas>
  {#if !live.now}<Still {points} {project} />{/if}
  <Guides {project} {side} {level} {shown} />
</div>

<style>
  div {
    position: relative;
    aspect-ratio: 1;
    border-radius: var(--radius);
    cursor: grab;
    touch-action: pan-y pinch-zoom;
    user-select: none;
  }
  div:active {
    cursor: grabbing;
  }
  canvas {
    position: absolute;
    inset: 0;
    width: 100%;
    height: 100%;
    background: var(--paper);
    color: var(--losing);
  }
</style>
