<!-- @component A game against the perfect computer, which says when the win has slipped away. -->
<script lang="ts">
  import Board from '$lib/board/Board.svelte';
  import type { Move } from '$lib/engine/position';
  import { verdict } from '$lib/engine/solve';
  import { describeRules } from '$lib/engine/words';
  import { lastMoveLine, turnLine } from '$lib/game/commentary';
  import { Match } from '$lib/game/match.svelte';
  import type { GameValues } from '$lib/game/options';
  import { reactive } from '$lib/options/reactive.svelte';
  import { untrack } from 'svelte';
  import { judgeMove } from '../judge-move';
  import { toPosition } from '../setting';
  import type { TaskProps } from './props';

  let { task, judgement = $bindable() }: TaskProps<'game'> = $props();

  const match = new Match(
    reactive<GameValues>({
      ...untrack(() => toPosition(task.setting)),
      opponent: 'perfect',
      first: 'you',
      analysis: 'off',
      review: 'off',
      moves: [],
    }),
  );
  const { position } = $derived(match);
  /** How many moves came before the one that gave the win away. */
  let slip = $state<number>();

  function onmove(move: Move): string | undefined {
    const { position: before, played } = match;
    const refusal = match.move(move);
    if (!refusal && verdict(before) === 'wins' && verdict(match.position) === 'wins') {
      slip = played;
      judgement = judgeMove(before, move);
    }
    return refusal;
  }

  function takeBack(): void {
    match.goTo(slip ?? 0);
    match.playOn();
    slip = judgement = undefined;
  }

  $effect(() => {
    if (match.winner !== 1) return;
    judgement = { outcome: 'right', feedback: 'You never gave the computer a winning position.' };
  });
</script>

<Board
  heaps={position.heaps}
  start={match.start.heaps}
  rules={describeRules(position)}
  legal={match.winner || match.awaitsComputer ? undefined : position.rule}
  mover={match.mover}
  winner={match.winner}
  lastMove={match.lastMove}
  {onmove}
>
  <p role="status">
    {lastMoveLine(match)}
    <b class="player-{match.winner ?? match.mover}">{turnLine(match)}</b>
  </p>
</Board>
<p>
  <button aria-disabled={slip === undefined} onclick={() => slip === undefined || takeBack()}>
    Take back the losing move
  </button>
</p>
