<script module lang="ts">
  import { integer } from '$lib/options/option';

  const MOST_SINGLES = 5;
  const LARGEST = 6;

  export const title = 'Where the two endings part';
  export const options = {
    large: integer('The size of the one large heap.', 5, 2, LARGEST),
    singles: integer('How many heaps of 1 stand beside it.', 2, 0, MOST_SINGLES),
  };
</script>

<script lang="ts">
  import Marbles from '$lib/board/Marbles.svelte';
  import Readout from '$lib/chart/Readout.svelte';
  import { heapsAfter } from '$lib/engine/position';
  import { nimSum, winningMoves } from '$lib/engine/solve';
  import { formatHeaps } from '$lib/engine/words';
  import { singles } from '$lib/facts/large';
  import { position } from '$lib/facts/nim';
  import { ENDINGS } from '$lib/maps/positions';
  import type { FigureProps } from '$lib/notebook/figure';
  import Slider from '$lib/ui/Slider.svelte';

  let { values }: FigureProps<typeof options> = $props();
  const heaps = $derived([values.large, ...Array<number>(values.singles).fill(1)]);
</script>

<div class="row">
  <Slider
    label="Large heap"
    min={2}
    max={LARGEST}
    bind:value={() => values.large, (size) => (values.large = size)}
  />
  <Slider
    label="Singles"
    min={0}
    max={MOST_SINGLES}
    bind:value={() => values.singles, (count) => (values.singles = count)}
  />
</div>
<div class="endings">
  {#each ENDINGS as [last, name] (last)}
    {const [move] = $derived(winningMoves(position(heaps, last)))}
    {const after = $derived(heapsAfter(heaps, move))}
    {const left = $derived(singles(after))}
    <div>
      <p><b>{name}</b> <span class="muted">Last marble {last}</span></p>
      <div class="heaps" aria-hidden="true" style:--tallest={LARGEST}>
        {#each heaps as size, heap (heap)}
          <div class="heap">
            {#each { length: size }, index}
              <Marbles look={index < after[heap] ? 'reachable' : 'gone player-1'} />
            {/each}
          </div>
        {/each}
      </div>
      <Readout lines={5}>
        <b>Take {move.take}</b> to leave <span class="unbroken">{formatHeaps(after)}:</span> an
        <b>{left % 2 ? 'odd' : 'even'}</b> number of singles, with nim-sum {nimSum(after)}.
      </Readout>
    </div>
  {/each}
</div>

<style>
  .endings {
    container-type: inline-size;
    display: grid;
    grid-template-columns: repeat(2, minmax(0, 1fr));
    gap: 1.2em;
  }
  .muted {
    display: block;
    font-size: 0.85em;
  }
  .heaps {
    --marble: min(2.3em, 7cqw);
    display: flex;
    gap: 0.15em;
    align-items: end;
    height: calc(var(--tallest) * var(--marble) + 0.2em);
    border-bottom: 1px solid var(--outline);
  }
  .heap {
    display: flex;
    flex-direction: column-reverse;
    width: var(--marble);
  }
</style>
