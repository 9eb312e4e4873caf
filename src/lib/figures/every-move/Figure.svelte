<script module lang="ts">
  import { heapsOption } from '$lib/options/nim';

  export const title = 'The nim-sum after every move';
  export const options = { heaps: heapsOption('The position.', '3,4,5') };
</script>

<script lang="ts">
  import { heapsAfter, type Move } from '$lib/engine/position';
  import { nimSum, winningMoves } from '$lib/engine/solve';
  import { formatHeaps, formatNumber } from '$lib/engine/words';
  import { position } from '$lib/facts/nim';
  import type { FigureProps } from '$lib/notebook/figure';
  import VerdictWord from '$lib/ui/VerdictWord.svelte';

  const MOST_LISTED = 15;

  let { values }: FigureProps<typeof options> = $props();
  const { heaps } = $derived(values);
  const winning = $derived(winningMoves(position(heaps)));

  let summary: HTMLElement;

  /** The button that was pressed may go with its marbles, so the focus moves to the outcome. */
  function play(after: number[]): void {
    values.heaps = after;
    summary.focus({ preventScroll: true });
  }

  /** The smallest takes, and the winning one however large it is. */
  function listed(heap: number): Move[] {
    const length = Math.min(heaps[heap], MOST_LISTED);
    return [
      ...Array.from({ length }, (_, index) => ({ heap, take: index + 1 })),
      ...winning.filter((move) => move.heap === heap && move.take > length),
    ];
  }
</script>

<p role="status" tabindex="-1" bind:this={summary}>
  {formatHeaps(heaps)} has nim-sum {formatNumber(nimSum(heaps))}, and
  {winning.length === 0 ? 'no' : winning.length}
  {winning.length > 1 ? 'moves leave' : 'move leaves'} a nim-sum of 0.
</p>
{#each heaps as size, heap (heap)}
  <div class="heap" role="group" aria-label="Heap {heap + 1}">
    <span class="muted">Heap {heap + 1}</span>
    <div class="moves">
      {#each listed(heap) as move (move.take)}
        {const after = $derived(heapsAfter(heaps, move))}
        {const sum = $derived(nimSum(after))}
        <button class={{ zero: sum === 0 }} onclick={() => play(after)}>
          <small>take {formatNumber(move.take)}</small>
          <span class="visually-hidden">for a nim-sum of</span>
          {#if sum === 0}<VerdictWord verdict="loses">0</VerdictWord>{:else}{formatNumber(sum)}{/if}
        </button>
      {:else}
        <span class="muted">empty</span>
      {/each}
      {#if size > listed(heap).length}<span class="muted">and others, none giving 0</span>{/if}
    </div>
  </div>
{/each}

<style>
  .heap {
    display: grid;
    grid-template-columns: 4em minmax(0, 1fr);
    align-items: center;
    margin-block: 0.4em;
  }
  .moves {
    display: flex;
    flex-wrap: wrap;
    gap: 0.25em;
    align-items: center;
  }
  button {
    position: relative;
    padding: 0.15em 0.45em;
    color: inherit;
    line-height: 1.25;
  }
  small {
    display: block;
    color: var(--accent);
    font-size: 0.78em;
  }
  .zero {
    border-color: var(--losing);
    background: var(--losing-wash);
  }
</style>
