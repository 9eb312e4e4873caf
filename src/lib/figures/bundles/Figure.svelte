<script module lang="ts">
  import { integer } from '$lib/options/option';
  import { smallHeapsOption } from '$lib/options/small';

  const ROOM = { count: 4, largest: 15 };
  const NEXT = ['Pair the 1s', 'Pair the 2s', 'Pair the 4s', 'Count up'];

  export const title = 'Marbles in bundles of 1, 2, 4 and 8';
  export const options = {
    heaps: smallHeapsOption('The heaps to bundle.', '13,7,11', ROOM),
    step: integer('How many steps have been taken.', 0, 0, NEXT.length),
  };
</script>

<script lang="ts">
  import { nameOddColumns } from '$lib/bits/columns';
  import Readout from '$lib/chart/Readout.svelte';
  import { groupsOf, hasBit, toBinary } from '$lib/engine/binary';
  import { nimSum } from '$lib/engine/solve';
  import type { FigureProps } from '$lib/notebook/figure';
  import StepButtons from '$lib/ui/StepButtons.svelte';
  import { bundlesOf, COLUMNS, isSettled, WIDTH } from './layout';
  import Tray from './Tray.svelte';

  let { values }: FigureProps<typeof options> = $props();
  const { heaps, step } = $derived(values);
  const largest = $derived(Math.min(COLUMNS[0].place, 2 ** step));
  const isCounted = $derived(step === NEXT.length);
  const odd = $derived(groupsOf(nimSum(heaps)));
  let pointed = $state<number>();
</script>

{#snippet resize(heap: number, size: number, sign: string, label: string)}
  {const fits = $derived(size >= 0 && size <= ROOM.largest)}
  <button
    class="quiet"
    aria-label="{label} heap {heap + 1}"
    aria-disabled={!fits}
    onclick={() => fits && (values.heaps = heaps.with(heap, size))}
  >
    {sign}
  </button>
{/snippet}

<div class="frame">
  <div style:--unit="calc(100cqw / {WIDTH})">
    {#each heaps as size, heap (heap)}
      <div class="heading">
        <span class="muted">Heap {heap + 1}</span>
        {@render resize(heap, size - 1, '−', 'Take one from')}
        {@render resize(heap, size + 1, '+', 'Add one to')}
        <span>
          <b>{size}</b>
          {#if step >= 2 && size > 0}= {bundlesOf(size, largest).join(' + ')}{/if}
          {#if step >= 3}=&nbsp;<b>{toBinary(size, COLUMNS.length)}</b><sub>2</sub>{/if}
        </span>
      </div>
      <Tray {size} {largest} shaded={isCounted ? odd : []} bind:pointed />
    {/each}
    <div class="totals">
      {#each COLUMNS as { place, width } (place)}
        {const count = $derived(heaps.filter((size) => hasBit(size, place)).length)}
        <div style:flex={width} style:visibility={isSettled(place, largest) ? undefined : 'hidden'}>
          <b>{place}s</b>
          <small style:visibility={isCounted ? undefined : 'hidden'}>
            {count}: {#if odd.includes(place)}<b>odd</b>{:else}even{/if}
          </small>
        </div>
      {/each}
    </div>
  </div>
</div>
<Readout>
  {#if step === 0}
    Every marble is loose: a bundle of 1.
  {:else if step < 3}
    Pairs of {largest / 2}s make {largest}s. A {largest / 2} with no partner stays in its column.
  {:else if step === 3}
    No heap has two bundles alike. Write 1 for a bundle and 0 for a gap: that is binary.
  {:else if odd.length > 0}
    A bundle has no partner in {nameOddColumns(heaps)}.
  {:else}
    Every column is even: each bundle has a partner in another heap.
  {/if}
</Readout>
<StepButtons
  bind:step={() => step, (step) => (values.step = step)}
  last={NEXT.length}
  next={NEXT[step]}
/>

<style>
  .frame {
    container-type: inline-size;
    max-width: 29em;
  }
  .heading {
    display: flex;
    align-items: center;
    white-space: nowrap;
  }
  .heading > :last-child {
    margin-left: 0.3em;
    line-height: 1;
    white-space: normal;
  }
  .heading button {
    flex: none;
  }
  .totals {
    display: flex;
    margin-top: 0.3em;
    line-height: 1.25;
    text-align: center;
  }
  small {
    display: block;
  }
</style>
