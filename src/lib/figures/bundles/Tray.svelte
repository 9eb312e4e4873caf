<!-- @component One heap's marbles in their bundles, with a digit for each finished column. -->
<script lang="ts">
  import Marbles from '$lib/board/Marbles.svelte';
  import { hasBit } from '$lib/engine/binary';
  import { afterPaint } from '$lib/ui/after-paint.svelte';
  import { COLUMNS, isSettled, placeMarbles } from './layout';

  interface Props {
    size: number;
    /** The largest bundle made so far. */
    largest: number;
    /** The places of the columns to shade. */
    shaded: readonly number[];
    /** The place of the column that is pointed at. */
    pointed: number | undefined;
  }

  let { size, largest, shaded, pointed = $bindable() }: Props = $props();
  // A glide is slow to start and shows nothing in its first frame, so it starts in the next.
  const marbles = afterPaint(() => placeMarbles(size, largest));
</script>

<div class="tray" aria-hidden="true" onpointerleave={() => (pointed = undefined)}>
  {#each COLUMNS.filter(({ place }) => isSettled(place, largest)) as { place, left, width } (place)}
    <div
      class={['cell', { shaded: shaded.includes(place), muted: !hasBit(size, place) }]}
      role="presentation"
      style:--left={left}
      style:--width={width}
      onpointerenter={() => (pointed = place)}
    >
      {+hasBit(size, place)}
    </div>
  {/each}
  {#each marbles.current as { x, y, bundle }, index (index)}
    <div class="marble" style:translate="{x * 100 - 50}% {y * 100 - 50}%">
      <Marbles look={bundle === pointed ? 'reachable lit' : 'reachable'} />
    </div>
  {/each}
</div>

<style>
  .tray {
    position: relative;
    height: calc(2.5 * var(--unit));
  }
  .cell {
    position: absolute;
    inset-block: 0;
    left: calc(var(--left) * var(--unit));
    display: grid;
    place-items: center end;
    width: calc((var(--width) - 0.15) * var(--unit));
    padding-right: calc(0.35 * var(--unit));
    border: 1px solid var(--line);
    border-radius: var(--radius);
    font-size: 1.25em;
    font-weight: 600;
  }
  .muted {
    font-weight: 400;
  }
  .shaded {
    background: var(--odd-wash);
  }
  .marble {
    position: absolute;
    top: 50%;
    display: grid;
    width: var(--unit);
    pointer-events: none;
    transition: translate 0.7s ease-in-out;
  }
</style>
