<script module lang="ts">
  import { TABLE_ROOM, tableHeapsOption } from '$lib/bits/columns';
  import { integer } from '$lib/options/option';

  const NEXT = ['Find the column', 'Find the heaps', 'Flip the bits', 'Read the size'];

  export const title = 'Find a winning move, step by step';
  export const options = {
    heaps: tableHeapsOption,
    step: integer('How many steps have been taken.', 0, 0, NEXT.length),
    heap: integer('The heap to change, if several will do.', 1, 1, TABLE_ROOM.count),
  };
</script>

<script lang="ts">
  import BitTable from '$lib/bits/BitTable.svelte';
  import { nameOddColumns } from '$lib/bits/columns';
  import Readout from '$lib/chart/Readout.svelte';
  import { toBinary } from '$lib/engine/binary';
  import { heapsAfter } from '$lib/engine/position';
  import { winningMoves } from '$lib/engine/solve';
  import { formatHeaps, formatMove } from '$lib/engine/words';
  import { position } from '$lib/facts/nim';
  import { holders, leftmostOdd } from '$lib/facts/proof';
  import type { FigureProps } from '$lib/notebook/figure';
  import { onChange } from '$lib/ui/change.svelte';
  import { allOf } from '$lib/ui/lists';
  import Segmented from '$lib/ui/Segmented.svelte';
  import StepButtons from '$lib/ui/StepButtons.svelte';
  import VerdictWord from '$lib/ui/VerdictWord.svelte';

  let { values }: FigureProps<typeof options> = $props();
  const { heaps } = $derived(values);
  const column = $derived(leftmostOdd(heaps));
  const candidates = $derived(holders(heaps));
  const moves = $derived(winningMoves(position(heaps)));
  const move = $derived(moves.find(({ heap }) => heap === values.heap - 1) ?? moves.at(0));
  const last = $derived(move ? NEXT.length : 0);
  const step = $derived(Math.min(values.step, last));
  const isFound = $derived(step === NEXT.length);
  const after = $derived(move && step >= 3 ? heapsAfter(heaps, move) : heaps);

  onChange(
    () => `${heaps}`,
    () => (values.step = 0),
  );
</script>

<BitTable
  {heaps}
  {after}
  column={step >= 1 ? column : undefined}
  ringed={step === 2 ? candidates.map((heap) => heap - 1) : []}
/>
<Readout lines={3}>
  {#if !move}
    No column is odd, so {formatHeaps(heaps)} is <VerdictWord verdict="loses" /> and there is no winning
    move to find.
  {:else if step === 0}
    {formatHeaps(heaps)} is <VerdictWord verdict="wins" />. We have to even out
    {nameOddColumns(heaps)} by taking from one heap.
  {:else if step === 1}
    <b>1.</b> The leftmost odd column is the <b>{column}s</b>.
  {:else if step === 2}
    <b>2.</b>
    {#if candidates.length > 1}
      Heaps {allOf(candidates)} have a 1 there. Any of them will do.
    {:else}
      Only heap {candidates[0]} has a 1 there, so that is the heap to change.
    {/if}
  {:else if step === 3}
    <b>3.</b> In heap {move.heap + 1}, flip {nameOddColumns(heaps)}. Now every column is even.
  {:else}
    <b>4.</b> The new size is {toBinary(after[move.heap])}<sub>2</sub> = {after[move.heap]}, so
    <b>take {formatMove(heaps, move)}</b> and leave {formatHeaps(after)}.
  {/if}
</Readout>
<StepButtons bind:step={() => step, (step) => (values.step = step)} {last} next={NEXT[step]} />
<div class="row finish">
  <button aria-disabled={!isFound} onclick={() => isFound && (values.heaps = after)}>
    Play this move
  </button>
  <div style:visibility={step >= 2 ? undefined : 'hidden'}>
    <Segmented
      label="Heap"
      choices={candidates.map((heap) => [heap, `${heap}`])}
      bind:value={() => (move?.heap ?? 0) + 1, (heap) => (values.heap = heap)}
    />
  </div>
</div>

<style>
  .finish {
    margin-top: 0.5em;
  }
</style>
