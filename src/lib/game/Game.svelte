<!-- @component A board with its players, controls, analysis and review. -->
<script lang="ts">
  import Board from '$lib/board/Board.svelte';
  import type { Move } from '$lib/engine/position';
  import type { Span } from '$lib/engine/rule';
  import { endingsPart, winningMove } from '$lib/engine/solve';
  import { describeRules, formatMove, formatNumber } from '$lib/engine/words';
  import Alert from '$lib/ui/Alert.svelte';
  import { lastMoveLine, turnLine } from './commentary';
  import type { Match } from './match.svelte';
  import { panels, prepareGame } from './panels.svelte';

  let { match }: { match: Match } = $props();
  const { values, position } = $derived(match);

  // These belong to one position, and are dropped with it.
  let suggested = $derived<Move | undefined>(void position);
  let hint = $derived<string | undefined>(void position);
  let lit = $derived<(Span | undefined)[] | undefined>(void position);

  let preview = $state.raw<Move>();
  const canMove = $derived(!match.winner && !match.awaitsComputer);
  const isParting = $derived(
    match.isSolved &&
      position.last === 'loses' &&
      position.heaps.length > 1 &&
      endingsPart(position),
  );

  let loadFailure = $state<string>();
  $effect(() => {
    loadFailure = undefined;
    prepareGame(values).catch(() => (loadFailure = 'That could not be loaded. Reload the page.'));
  });

  function giveHint(): void {
    if (!canMove || !match.isSolved) return;
    suggested = winningMove(position);
    hint = suggested
      ? `Hint: take ${formatMove(position.heaps, suggested)}.`
      : 'Hint: no move wins from here against perfect play. Take a little and hope for a slip.';
  }
</script>

{#snippet action(label: string, enabled: boolean, onclick: () => void)}
  <button class="quiet" aria-disabled={!enabled} {onclick}>{label}</button>
{/snippet}

{#snippet toggle(label: string, panel: 'analysis' | 'review')}
  {const isOn = $derived(values[panel] === 'on')}
  <button class="quiet" aria-pressed={isOn} onclick={() => (values[panel] = isOn ? 'off' : 'on')}>
    {label}
  </button>
{/snippet}

{#if match.refusal}
  <Alert message={match.refusal} />
{:else}
  <Board
    heaps={position.heaps}
    start={match.start.heaps}
    rules={describeRules(position)}
    legal={canMove ? position.rule : undefined}
    mover={match.mover}
    winner={match.winner}
    lastMove={match.lastMove}
    {suggested}
    {lit}
    onmove={(move) => match.move(move)}
    onpreview={(move) => (preview = move)}
  >
    {#snippet children(tapped)}
      <p class="status" role="status">
        {tapped ? `Tap again to take ${formatNumber(tapped)}.` : lastMoveLine(match)}
        <b class="player-{match.winner ?? match.mover}">{turnLine(match)}</b>
        {#if isParting}<span class="parting">Here misère and normal play part.</span>{/if}
        {match.isSolved ? hint : 'Still solving this rule…'}
      </p>
    {/snippet}
  </Board>

  <div class="actions">
    <span>
      {@render action('Undo', match.canUndo, () => match.undo())}
      {@render action('Redo', match.canRedo, () => match.redo())}
      {@render action('Restart', match.line.length > 0, () => match.restart())}
      {@render action('Hint', canMove && match.isSolved, giveHint)}
    </span>
    <span>{@render toggle('Analysis', 'analysis')}{@render toggle('Review', 'review')}</span>
  </div>
  {#if match.canRedo && (values.review === 'on' || match.awaitsComputer)}
    <p><button onclick={() => match.playOn()}>Play on from here</button></p>
  {/if}

  <div class="panels">
    <Alert message={loadFailure} />
    {#if values.analysis === 'on' && match.isSolved}
      <panels.analysis.view
        {match}
        preview={preview && position.heaps[preview.heap] >= preview.take ? preview : undefined}
        onsuggest={(move) => (suggested = move)}
        onlight={(marbles) => (lit = marbles)}
      />
    {/if}
    {#if values.review === 'on' && match.isSolved}
      <panels.review.view {match} onsuggest={(move) => (suggested = move)} />
    {/if}
  </div>
{/if}

<style>
  .status {
    margin-block: 0 0.6em;
  }
  .status b {
    white-space: nowrap;
  }
  @container (max-width: 32rem) {
    .status {
      min-height: 2.9em;
    }
  }
  .parting {
    padding: 0.1em 0.5em;
    border: 1px solid var(--outline);
    border-radius: 1em;
    font-size: 0.9em;
    white-space: nowrap;
  }
  .actions {
    display: flex;
    flex-wrap: wrap;
    justify-content: space-between;
    margin: 0.5em -0.55em 0;
  }
  .actions span {
    display: flex;
    flex-wrap: wrap;
    gap: 2px;
  }
  .panels > :global([role='group']) {
    margin-top: 0.6em;
    padding-top: 0.5em;
    border-top: 1px solid var(--line);
  }
</style>
