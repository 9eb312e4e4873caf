<!-- @component A game of take-half in which Player 2 takes whatever the student's function says. -->
<script lang="ts">
  import Board from '$lib/board/Board.svelte';
  import HeapsField from '$lib/board/HeapsField.svelte';
  import type { Answer } from '$lib/checker/report';
  import type { Heaps } from '$lib/engine/position';
  import { describeRules } from '$lib/engine/words';
  import * as half from '$lib/facts/half';
  import { lastMoveLine, turnLine } from '$lib/game/commentary';
  import { Match } from '$lib/game/match.svelte';
  import type { GameValues } from '$lib/game/options';
  import Alert from '$lib/ui/Alert.svelte';

  let { answers }: { answers: Answer[] } = $props();

  const values = $state<GameValues>({
    ...half.position(20),
    opponent: 'perfect',
    first: 'you',
    analysis: 'off',
    review: 'off',
    moves: [],
  });
  const match = new Match(values, ({ heaps }) => {
    const { take, quality } = answers[heaps[0] - 1];
    return take === undefined || quality === 'illegal' ? undefined : { heap: 0, take };
  });
  const { position } = $derived(match);
  const isYourTurn = $derived(!match.winner && !match.awaitsComputer);
  const answer = $derived(match.awaitsComputer ? answers[position.heaps[0] - 1] : undefined);

  function restart(heaps: Heaps): string | undefined {
    if (heaps.length > 1 || heaps[0] < 1 || heaps[0] > answers.length) {
      return `Type one pile, from 1 to ${answers.length}.`;
    }
    match.restart(heaps);
    return undefined;
  }
</script>

<Board
  heaps={position.heaps}
  start={match.start.heaps}
  rules={describeRules(position)}
  legal={isYourTurn ? position.rule : undefined}
  mover={match.mover}
  winner={match.winner}
  lastMove={match.lastMove}
  onmove={(move) => match.move(move)}
>
  <p role="status">
    {lastMoveLine(match)}
    <b class="player-{match.winner ?? match.mover}">{turnLine(match)}</b>
  </p>
</Board>
{#if answer?.quality === 'illegal'}
  <Alert
    message="The game cannot go on: optimal_move({answer.pile}) gave {answer.shown}, which is not a legal move."
  />
{/if}
<div><HeapsField heaps={values.heaps} label="Pile" action="New game" onsubmit={restart} /></div>

<style>
  div {
    margin-top: 0.8em;
  }
</style>
