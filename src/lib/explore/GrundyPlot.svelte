<!-- @component One rule's values against pile size, with its losing piles beneath. -->
<script lang="ts">
  import Axis from '$lib/chart/Axis.svelte';
  import Chart from '$lib/chart/Chart.svelte';
  import type { Ending } from '$lib/engine/position';
  import { formatNumber } from '$lib/engine/words';
  import { whenPainted } from '$lib/ui/after-paint.svelte';
  import { slideByKey } from '$lib/ui/keys';
  import { scaleLinear } from 'd3';
  import Canvas from './Canvas.svelte';
  import { LAYOUT, paintPlot, paintReach } from './paint-plot';
  import { largestValue, losingValue, takesThatWin } from './piles';
  import type { Survey } from './survey.svelte';
  import type { Viewport } from './viewport.svelte';

  interface Props {
    survey: Survey;
    last: Ending;
    viewport: Viewport;
    pile: number;
    /** The pile under the pointer, here or in another picture. */
    pointed: number | undefined;
  }

  /** Room above the canvas for the titles. */
  const HEAD = 22;
  const MOST_ARCS = 12;

  let { survey, last, viewport, pile = $bindable(), pointed = $bindable() }: Props = $props();
  let outerWidth = $state(0);

  // Gestures need half of this page's d3, so they come after the picture.
  let gestures = $state.raw<typeof import('./gestures.svelte').gestures>();
  $effect(() => whenPainted(async () => ({ gestures } = await import('./gestures.svelte'))));

  const labelWidth = $derived(7.5 * formatNumber(survey.upto).length);
  const left = $derived(Math.max(46, labelWidth));
  const width = $derived(Math.max(0, Math.floor(outerWidth - left - labelWidth / 2)));
  const x = $derived(
    scaleLinear([viewport.start - 0.5, viewport.start + viewport.span - 0.5], [0, width]),
  );
  const values = $derived(survey.values.subarray(viewport.first, viewport.last + 1));
  const ceiling = $derived(Math.max(2, largestValue(values)));
  const y = $derived(scaleLinear([0, ceiling], [LAYOUT.zero, LAYOUT.top]));
  const losing = $derived(losingValue(last));
  const chosen = $derived({
    pile,
    takes: survey.rule.takes(pile),
    winning: takesThatWin(survey, pile, last, MOST_ARCS),
  });

  function describe(pile: number): string {
    const value = survey.values.at(pile);
    if (value === undefined) return `${formatNumber(pile)}: not solved yet`;
    return `${formatNumber(pile)}: ${value === losing ? 'losing' : 'winning'}, value ${formatNumber(value)}`;
  }

  function under(event: MouseEvent & { currentTarget: HTMLElement }): number {
    const offset = event.clientX - event.currentTarget.getBoundingClientRect().left;
    return Math.min(viewport.last, Math.max(viewport.first, Math.round(x.invert(offset))));
  }

  function onkeydown(event: KeyboardEvent): void {
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    const { key } = event;
    const next = slideByKey(key, pile, 0, survey.upto);
    if (event.shiftKey && (key === 'ArrowLeft' || key === 'ArrowRight')) {
      viewport.pan(key === 'ArrowLeft' ? -0.25 : 0.25);
    } else if (next !== undefined) viewport.reveal((pile = next));
    else if (key === '+' || key === '=') viewport.zoom(2, pile);
    else if (key === '-') viewport.zoom(0.5, pile);
    else if (key === '0') viewport.showAll();
    else return;
    event.preventDefault();
    pointed = undefined;
  }
</script>

<div class="plot">
  <Chart
    bind:width={outerWidth}
    height={HEAD + LAYOUT.bottom + 40}
    label="Grundy values and losing piles from {viewport.first} to {viewport.last}"
  >
    <text y="14" fill="var(--muted)">Grundy value (normal play)</text>
    <g transform="translate({left},{HEAD})">
      <Axis
        side="left"
        scale={y}
        ticks={y.ticks(4).filter(Number.isInteger)}
        at={0}
        format={formatNumber}
      />
      <path d="M0,{LAYOUT.divide}H{width}" stroke="var(--line)" />
      <text x="-7" y={LAYOUT.strip} dy="0.35em" text-anchor="end" fill="var(--losing)">losing</text>
      <Axis
        side="bottom"
        scale={x}
        ticks={x.ticks(width / (1.6 * labelWidth + 30)).filter(Number.isInteger)}
        at={LAYOUT.bottom}
        format={formatNumber}
        title={width > 400 ? 'Marbles in the pile' : undefined}
      />
      {#each [pile, pointed] as marked, isPointed (isPointed)}
        {#if marked !== undefined && viewport.holds(marked)}
          {const value = $derived(survey.values.at(marked))}
          <g fill="none" stroke={isPointed ? 'var(--outline)' : 'var(--accent)'} stroke-width="1.5">
            {#if value === undefined}
              <path d="M{x(marked)},0V{LAYOUT.bottom}" />
            {:else}
              <path d="M{x(marked)},{y(value) + 9}V{LAYOUT.bottom}" />
              <circle cx={x(marked)} cy={y(value)} r="9" />
            {/if}
          </g>
        {/if}
      {/each}
      <text x={-left} y={LAYOUT.bottom + 36}>Pile {describe(pointed ?? pile)}</text>
    </g>
  </Chart>
  <div
    class={['surface', { zoomed: viewport.isZoomed }]}
    style:top="{HEAD}px"
    style:left="{left}px"
    role="slider"
    tabindex="0"
    aria-label="Pile under {survey.rule.name}. Plus and minus zoom, and Shift with an arrow pans."
    aria-valuemin={0}
    aria-valuemax={survey.upto}
    aria-valuenow={pile}
    aria-valuetext={describe(pile)}
    onclick={(event) => (pile = under(event))}
    onpointermove={(event) => (pointed = event.buttons ? undefined : under(event))}
    onpointerleave={() => (pointed = undefined)}
    {onkeydown}
    {@attach gestures?.(viewport, () => width)}
  >
    <!-- Two layers, so that choosing a pile does not paint a million values again. -->
    <Canvas {width} height={LAYOUT.bottom} paint={paintReach} picture={{ width, x, ...chosen }} />
    <Canvas
      {width}
      height={LAYOUT.bottom}
      paint={paintPlot}
      picture={{ width, values, first: viewport.first, ceiling, losingValue: losing, x, y }}
    />
  </div>
  <span class="keys muted">Keys: ← → choose, + − zoom, Shift ← → pan, 0 shows all</span>
</div>

<style>
  .plot {
    position: relative;
  }
  .surface {
    position: absolute;
    display: grid;
    cursor: crosshair;
    touch-action: pan-y;
    user-select: none;
  }
  .surface > :global(canvas) {
    grid-area: 1 / 1;
  }
  .keys {
    position: absolute;
    top: 0;
    right: 0;
    background: var(--paper);
    font-size: 13px;
  }
  .surface:not(:focus-visible) + .keys {
    display: none;
  }
  .zoomed {
    cursor: grab;
  }
</style>
