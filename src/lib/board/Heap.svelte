<!-- @component One heap's marbles. Taking starts from the last: a marble goes with all after it. -->
<script lang="ts">
  import type { Player } from '$lib/engine/game';
  import { spansInclude, type Span } from '$lib/engine/rule';
  import Marble from './Marble.svelte';
  import { LOOSE_BESIDE_TROUGH, MOST_DRAWN, MOST_MOVING } from './sizing';
  import Trough from './Trough.svelte';

  interface Props {
    size: number;
    /** Its size at the start. Taken marbles leave their places, so nothing shifts. */
    start: number;
    /** The marbles that a full trough stands for. */
    scale: number;
    takes?: readonly Span[];
    /** The amount being previewed. */
    chosen: number;
    mover: Player;
    /** Marbles to ring, counted from the first. */
    lit?: Span;
    taken?: { count: number; by: Player };
  }

  let { size, start, scale, takes = [], chosen, mover, lit, taken }: Props = $props();

  const inTrough = $derived(size > MOST_DRAWN);
  const firstDrawn = $derived(inTrough ? size - LOOSE_BESIDE_TROUGH + 1 : 1);
  const lastDrawn = $derived(inTrough || start > MOST_DRAWN ? size : Math.max(size, start));

  function lookOf(place: number): string {
    const take = size - place + 1;
    if (take < 1) return taken && place <= size + taken.count ? `player-${taken.by}` : '';
    const ring = lit && spansInclude([lit], place) ? ' lit' : '';
    if (take <= chosen) return `chosen player-${mover}${ring}`;
    return (spansInclude(takes, take) ? 'reachable' : '') + ring;
  }

  // As plain strings, these wake only the marbles that have changed.
  const looks = $derived(
    Array.from({ length: lastDrawn - firstDrawn + 1 }, (_, index) => {
      const place = firstDrawn + index;
      return lookOf(place) + (Math.abs(size + 0.5 - place) < MOST_MOVING ? ' moving' : '');
    }),
  );
</script>

{#if inTrough}
  <Trough
    filled={size / scale}
    reachable={(takes.at(-1)?.to ?? 0) / scale}
    chosen={chosen / scale}
    {mover}
  />
  <span class="more muted">…</span>
{/if}
{#each looks as look, index (index)}
  <Marble take={size - firstDrawn - index + 1} {look} />
{/each}

<style>
  .more {
    place-self: center;
    line-height: 1;
  }
</style>
