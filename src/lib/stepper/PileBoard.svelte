<!-- @component A program's pile as marbles. -->
<script lang="ts">
  import Board from '$lib/board/Board.svelte';
  import { MOST_DRAWN } from '$lib/board/sizing';
  import type { Player } from '$lib/engine/game';
  import { describeRules } from '$lib/engine/words';
  import { position } from '$lib/facts/half';
  import type { Size } from './pile';
  import { countUpTo } from './search';

  let { sizes, step }: { sizes: Size[]; step: number } = $props();

  const rules = describeRules(position(1));
  const start = $derived(sizes.reduce((most, { size }) => Math.max(most, size), 0));
  const at = $derived(countUpTo(sizes, step) - 1);
  const take = $derived(at > 0 ? sizes[at - 1].size - sizes[at].size : 0);
  const by: Player = $derived(at % 2 ? 1 : 2);
</script>

<!-- Before there is a pile, a hidden board keeps its room. -->
<div class={['pile', { large: start > MOST_DRAWN }]}>
  <div style:visibility={at < 0 ? 'hidden' : undefined}>
    <Board
      heaps={[sizes[Math.max(0, at)].size]}
      start={[start]}
      {rules}
      lastMove={take > 0 ? { heap: 0, take, by } : undefined}
      winner={take > 0 && sizes[at].size === 0 ? (by === 1 ? 2 : 1) : undefined}
    />
  </div>
  <span class="muted" hidden={at >= 0}>There is no pile yet.</span>
</div>

<style>
  .pile {
    display: grid;
    max-width: 23em;
    margin-bottom: -0.5em;
    font-size: 0.93em;
  }
  .pile > * {
    grid-area: 1 / 1;
  }
  /* A large pile is drawn in different ways as it shrinks. */
  .large {
    min-height: 15.5em;
  }
</style>
