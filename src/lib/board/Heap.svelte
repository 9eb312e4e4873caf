<!-- @component One heap's marbles. Taking starts from the last: a marble goes with all after it. -->
<script lang="ts">
  import type { Player } from '$lib/engine/game';
  import { spansInclude, type Span } from '$lib/engine/rule';
  import { whenPainted } from '$lib/ui/after-paint.svelte';
  import { untrack } from 'svelte';
  import Marbles from './Marbles.svelte';
  import { runsOf } from './runs';
  import { LOOSE_BESIDE_TROUGH, MOST_DRAWN, type Columns } from './sizing';
  import Trough from './Trough.svelte';

  interface Props {
    size: number;
    /** Its size at the start. Taken marbles leave their places, so nothing shifts. */
    start: number;
    /** The marbles that a full trough stands for. */
    scale: number;
    columns: Columns;
    takes: readonly Span[];
    /** The amount being previewed. */
    chosen: number;
    mover: Player;
    /** Marbles to ring, counted from the first. */
    lit?: Span;
    taken?: { count: number; by: Player };
    /** It is far down a long board, so the heaps above it are drawn first. */
    isFar: boolean;
  }

  let { size, start, scale, columns, takes, chosen, mover, lit, taken, isFar }: Props = $props();

  let isDrawn = $state(import.meta.env.SSR || untrack(() => !isFar));
  $effect(() => {
    if (!isDrawn) whenPainted(() => (isDrawn = true));
  });

  const inTrough = $derived(size > MOST_DRAWN);
  const firstDrawn = $derived(inTrough ? size - LOOSE_BESIDE_TROUGH + 1 : 1);
  const lastDrawn = $derived(inTrough || start > MOST_DRAWN ? size : Math.max(size, start));

  // Only marbles that were here a moment ago fly out: not those of a link, or of an earlier move.
  const takenCount = $derived(taken?.count ?? 0);
  let sizeShown = 0;
  const leaving = $derived.by(() => {
    const before = sizeShown;
    sizeShown = size;
    return Math.min(takenCount, before - size);
  });

  function lookOf(place: number, leaving: number): string {
    const take = size - place + 1;
    if (take < 1) {
      if (!taken || place > size + takenCount) return 'gone';
      return `gone player-${taken.by}${place <= size + leaving ? ' leaving' : ''}`;
    }
    const ring = lit && spansInclude([lit], place) ? ' lit' : '';
    if (take <= chosen) return `chosen player-${mover}${ring}`;
    return (spansInclude(takes, take) ? 'reachable' : '') + ring;
  }

  const runs = $derived(
    runsOf(
      Array.from({ length: lastDrawn - firstDrawn + 1 }, (_, offset) =>
        lookOf(firstDrawn + offset, leaving),
      ),
      columns,
    ),
  );
</script>

<div
  class={['marbles', { far: isFar, undrawn: !isDrawn, inTrough }]}
  style:--places={isFar ? lastDrawn - firstDrawn + 1 : undefined}
>
  {#if inTrough && isDrawn}
    <Trough
      filled={size / scale}
      reachable={(takes.at(-1)?.to ?? 0) / scale}
      chosen={chosen / scale}
      {mover}
    />
    <span class="more muted">…</span>
  {/if}
  {#each isDrawn ? runs : [] as { offset, count, look } (offset)}
    {const take = $derived(size - firstDrawn - offset + 1)}
    <Marbles {count} {look} take={take > 0 ? take : undefined} />
  {/each}
</div>

<style>
  .marbles {
    --row: var(--columns);
    --trough: 0px;
    /* Rounded, or the height would creep as blocks split and join, and the whole page would move. */
    --side: round(min(var(--marble), var(--heap-width) / var(--row)), 0.25px);
    display: grid;
    grid-template-columns: repeat(var(--row), minmax(0, var(--marble)));
    min-height: 1.5em;
    break-inside: avoid;
  }
  /* On a phone a long row wraps, so that its marbles stay large enough to touch. */
  @container (max-width: 26rem) {
    .marbles {
      --row: var(--narrow-columns);
    }
  }
  .inTrough {
    --trough: calc(60px + 0.4em);
    grid-template-rows: var(--trough);
  }
  /* Until it nears the screen, it only keeps the room that it will need. */
  .far {
    content-visibility: auto;
    contain-intrinsic-height: auto
      calc(var(--trough) + round(up, var(--places) / var(--row)) * var(--side));
    /* For marbles that fly out. */
    overflow-clip-margin: 4em;
  }
  .undrawn {
    content-visibility: hidden;
  }
  .more {
    place-self: center;
    line-height: 1;
  }
</style>
