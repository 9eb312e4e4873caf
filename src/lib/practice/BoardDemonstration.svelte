<!-- @component Previews a position's moves, one at a time, on the board and in binary. -->
<script lang="ts">
  import Board from '$lib/board/Board.svelte';
  import NimSumTable from '$lib/board/NimSumTable.svelte';
  import { heapsAfter } from '$lib/engine/position';
  import { describeRules, formatMove } from '$lib/engine/words';
  import Segmented from '$lib/ui/Segmented.svelte';
  import type { Demonstration } from './exercise';
  import { toPosition } from './setting';

  let { setting, moves, withTable }: Extract<Demonstration, { kind: 'board' }> = $props();
  const position = $derived(toPosition(setting));
  const { heaps } = $derived(position);
  let shown = $state(0);
  const move = $derived(moves.at(shown));
</script>

{#if moves.length > 1}
  <Segmented
    label="Take"
    choices={moves.map((each, index) => [index, formatMove(heaps, each)] as const)}
    bind:value={shown}
  />
{/if}
<Board {heaps} rules={describeRules(position)} legal={position.rule} suggested={move} />
{#if withTable}<NimSumTable values={heaps} after={move && heapsAfter(heaps, move)} />{/if}
