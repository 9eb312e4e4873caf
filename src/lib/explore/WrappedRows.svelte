<!-- @component One rule's piles, from the first in view, wrapped into rows like text. -->
<script lang="ts">
  import type { Ending } from '$lib/engine/position';
  import { formatNumber } from '$lib/engine/words';
  import { range } from 'd3';
  import Canvas from './Canvas.svelte';
  import { paintRows } from './paint-rows';
  import { losingValue } from './piles';
  import type { Survey } from './survey.svelte';
  import type { Viewport } from './viewport.svelte';

  interface Props {
    survey: Survey;
    last: Ending;
    viewport: Viewport;
    columns: number;
    pile: number;
    pointed: number | undefined;
  }

  const TALLEST = 400;
  const FEWEST_ROWS = 10;
  const CELL = { largest: 40, lowest: 3 };
  const LABEL_HEIGHT = 20;

  let {
    survey,
    last,
    viewport,
    columns,
    pile = $bindable(),
    pointed = $bindable(),
  }: Props = $props();
  let outerWidth = $state(0);

  const first = $derived(viewport.first - (viewport.first % columns));
  const rowsTo = (pile: number): number => Math.ceil((pile + 1 - first) / columns);
  const wanted = $derived(
    Math.min(rowsTo(survey.upto), Math.max(FEWEST_ROWS, rowsTo(viewport.last))),
  );
  const margin = $derived(7.5 * formatNumber(survey.upto).length + 8);
  const cell = $derived.by(() => {
    const fitting = Math.min(CELL.largest, Math.max(1, outerWidth - margin) / columns);
    const width = fitting > 4 ? Math.floor(fitting) : fitting;
    const lowest = Math.max(CELL.lowest, width / 3);
    return { width, height: Math.floor(Math.max(lowest, Math.min(width, TALLEST / wanted))) };
  });
  const rows = $derived(Math.min(wanted, Math.floor(TALLEST / cell.height)));
  const end = $derived(Math.min(survey.upto + 1, first + rows * columns));
  const values = $derived(survey.values.subarray(first, end));

  function under({ offsetX, offsetY }: MouseEvent): number | undefined {
    const at =
      first + Math.floor(offsetY / cell.height) * columns + Math.floor(offsetX / cell.width);
    return at >= first && at < end ? at : undefined;
  }
</script>

<div bind:clientWidth={outerWidth}>
  <div
    class="rows"
    role="img"
    aria-label="The piles in rows of {columns}. The table under the plot holds the same values."
    style:margin-left="{margin}px"
  >
    {#each range(0, rows, Math.ceil(LABEL_HEIGHT / cell.height)) as row (row)}
      <span class="label muted" style:top="{(row + 0.5) * cell.height}px">
        {formatNumber(first + row * columns)}
      </span>
    {/each}
    <div
      role="presentation"
      onclick={(event) => (pile = under(event) ?? pile)}
      onpointermove={(event) => (pointed = under(event))}
      onpointerleave={() => (pointed = undefined)}
    >
      <Canvas
        width={cell.width * columns}
        height={cell.height * rows}
        paint={paintRows}
        picture={{ values, columns, rows, cell, losingValue: losingValue(last) }}
      />
    </div>
    {#each [pile, pointed] as marked, isPointed (isPointed)}
      {#if marked !== undefined && marked >= first && marked < end}
        <span
          class="ring"
          style:color={isPointed ? 'var(--outline)' : 'var(--accent)'}
          style:left="{(marked % columns) * cell.width}px"
          style:top="{Math.floor((marked - first) / columns) * cell.height}px"
          style:width="{cell.width}px"
          style:height="{cell.height}px"
        ></span>
      {/if}
    {/each}
  </div>
  <p class="muted">
    Piles {formatNumber(first)} to {formatNumber(end - 1)}.
    {#if pointed !== undefined}Pointing at {formatNumber(pointed)}.
    {:else if end <= viewport.last}Zoom the plot to see later ones.{/if}
  </p>
</div>

<style>
  .rows {
    position: relative;
    width: fit-content;
    cursor: crosshair;
  }
  .label,
  .ring {
    position: absolute;
    pointer-events: none;
  }
  .label {
    right: calc(100% + 7px);
    translate: 0 -50%;
    font-size: 13px;
    white-space: nowrap;
  }
  .ring {
    outline: 2px solid;
  }
  p {
    font-size: 0.9em;
  }
</style>
