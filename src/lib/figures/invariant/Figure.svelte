<script module lang="ts">
  import answers from '$content/06-computer-player/computer.py?function=optimal_move&upto=64&answers';
  import { integer, listOf, type Values } from '$lib/options/option';
  import { playRounds } from './rounds';

  const LARGEST = answers.length - 1;

  export const title = 'What the computer leaves';
  export const options = {
    pile: integer('The pile at the start.', 63, 2, LARGEST),
    takes: listOf(integer('Your takes so far.', 1, 1, LARGEST)),
  };

  export function check({ pile, takes }: Values<typeof options>): string | undefined {
    const rounds = playRounds(pile, takes, answers);
    return typeof rounds === 'string' ? rounds : undefined;
  }
</script>

<script lang="ts">
  import Board from '$lib/board/Board.svelte';
  import Readout from '$lib/chart/Readout.svelte';
  import type { Move } from '$lib/engine/position';
  import { describeRules } from '$lib/engine/words';
  import * as half from '$lib/facts/half';
  import type { FigureProps } from '$lib/notebook/figure';
  import PileChart from '$lib/stepper/PileChart.svelte';
  import { afterPaint } from '$lib/ui/after-paint.svelte';
  import Slider from '$lib/ui/Slider.svelte';
  import VerdictWord from '$lib/ui/VerdictWord.svelte';

  let { values }: FigureProps<typeof options> = $props();

  const played = $derived(playRounds(values.pile, values.takes, answers));
  const rounds = $derived(typeof played === 'string' ? [] : played);
  const piles = $derived([
    values.pile,
    ...rounds.flatMap(({ yours, theirs }) => (theirs === undefined ? [yours] : [yours, theirs])),
  ]);
  const record = afterPaint(() => ({ piles, rounds }));
  const pile = $derived(piles[piles.length - 1]);
  const latest = $derived(rounds.at(-1));
  const by = $derived(latest?.theirs === undefined ? 1 : 2);
  const take = $derived(latest ? piles[piles.length - 2] - pile : 0);
  const winner = $derived(pile > 0 ? undefined : by === 1 ? 2 : 1);

  function onmove({ take }: Move): string | undefined {
    const takes = [...values.takes, take];
    const refusal = check({ ...values, takes });
    if (!refusal) values.takes = takes;
    return refusal;
  }

  function restart(start: number): void {
    values.takes = [];
    values.pile = start;
  }
</script>

<div class="row">
  <Slider label="Start" min={2} max={LARGEST} bind:value={() => values.pile, restart} />
  <button class="quiet" aria-disabled={!latest} onclick={() => restart(values.pile)}>
    Restart
  </button>
</div>
<!-- Places for the largest pile, so that the slider moves nothing below it. -->
<Board
  heaps={[pile]}
  start={[LARGEST]}
  rules={describeRules(half.position(pile))}
  legal={half.position(pile).rule}
  lastMove={latest && { heap: 0, take, by }}
  {winner}
  {onmove}
>
  <Readout>
    {#if latest && by === 2}You leave {latest.yours}, and the computer takes {take}.{/if}
    <b>{winner ? (winner === 1 ? 'You win.' : 'The computer wins.') : 'Your turn.'}</b>
  </Readout>
</Board>
<div class="record">
  <PileChart
    sizes={record.current.piles.map((size, step) => ({ size, step }))}
    step={record.current.piles.length}
    moves={2 * Math.floor(Math.log2(record.current.piles[0])) + 1}
  />
  <div class="left">
    <span class="muted">The computer has left:</span>
    {#each record.current.rounds as { theirs }, index (index)}
      {#if theirs}
        <span>
          <VerdictWord verdict={half.verdict(theirs)}>{theirs}</VerdictWord>
          {#if half.verdict(theirs) === 'loses'}= 2<sup>{Math.log2(theirs + 1)}</sup> − 1{:else}(your
            chance){/if}
        </span>
      {/if}
    {/each}
  </div>
</div>

<style>
  .record {
    margin-top: 1em;
  }
  .left {
    display: flex;
    flex-wrap: wrap;
    gap: 0.2em 1.2em;
    align-content: start;
    min-height: 2.2lh;
    margin-top: 0.6em;
  }
  sup {
    line-height: 0;
  }
</style>
