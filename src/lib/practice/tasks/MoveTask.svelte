<!-- @component One move. A wrong one is explained and not played, ready for another go. -->
<script lang="ts">
  import Board from '$lib/board/Board.svelte';
  import { heapsAfter, whyIllegal, type Move } from '$lib/engine/position';
  import { describeRules } from '$lib/engine/words';
  import { judgeMove } from '../judge-move';
  import { toPosition } from '../setting';
  import type { TaskProps } from './props';

  let { task, judgement = $bindable() }: TaskProps<'move'> = $props();
  const position = $derived(toPosition(task.setting));
  let played = $state.raw<Move>();

  function onmove(move: Move): string | undefined {
    const refusal = whyIllegal(position, move);
    if (refusal) return refusal;
    const judged = judgeMove(position, move);
    if (judged.outcome === 'right') played = move;
    judgement = judged;
    return undefined;
  }
</script>

<Board
  heaps={played ? heapsAfter(position.heaps, played) : position.heaps}
  start={position.heaps}
  rules={describeRules(position)}
  legal={played ? undefined : position.rule}
  lastMove={played && { ...played, by: 1 }}
  onmove={played ? undefined : onmove}
/>
