<script lang="ts">
  import { leader, missedWins, moverAfter, type MissedWin } from '$lib/engine/game';
  import { MAX_MOVES } from '$lib/engine/notation';
  import type { Move } from '$lib/engine/position';
  import { formatHeaps, formatMove, formatNumber } from '$lib/engine/words';
  import { makeQuery } from '$lib/options/query';
  import { afterPaint } from '$lib/ui/after-paint.svelte';
  import CopyButton from '$lib/ui/CopyButton.svelte';
  import { absoluteUrl, siteUrl } from '$lib/ui/links';
  import { nameOf, winsLine } from './commentary';
  import type { Match } from './match.svelte';
  import { gameOptions } from './options';
  import ReviewChart from './ReviewChart.svelte';

  const MISSES_AT_A_TIME = 30;

  let { match, onsuggest }: { match: Match; onsuggest: (move: Move) => void } = $props();

  let listed = $state(MISSES_AT_A_TIME);
  const game = afterPaint(() => ({ positions: match.positions, line: match.line }));
  const { positions, line } = $derived(game.current);
  const leaders = $derived(positions.map(leader));
  const missed = $derived(missedWins(positions));
  const link = $derived(
    `/play/${makeQuery(gameOptions, { ...match.values, moves: line, review: 'on' })}`,
  );

  function show({ index, better }: MissedWin): void {
    match.goTo(index);
    onsuggest(better);
  }
</script>

<div role="group" aria-label="Game review">
  <ReviewChart {match} {positions} {leaders} {missed} />
  {#if line.length === 0}
    <p class="muted">Each move adds to this chart.</p>
  {:else}
    {#if missed.length === 0}
      <p>No win was missed. {winsLine(match, leaders[0])} from this start with perfect play.</p>
    {:else}
      <ol aria-label="Missed wins">
        {#each missed.slice(0, listed) as miss, count (miss.index)}
          {const { heaps } = $derived(miss.position)}
          {const player = $derived(moverAfter(miss.index))}
          <li>
            <button
              class="quiet"
              aria-pressed={match.played === miss.index}
              onclick={() => show(miss)}
            >
              <span class="badge">{count + 1}</span>
              <span>
                <span class="player-{player}">{nameOf(match, player)}</span>
                missed a win at {formatHeaps(heaps)}: taking
                <b>{formatMove(heaps, miss.better)}</b> wins, but
                {formatMove(heaps, line[miss.index])} was taken.
              </span>
            </button>
          </li>
        {/each}
      </ol>
      {#if missed.length > listed}
        <p>
          <button onclick={() => (listed *= 2)}>List more</button>
          These are the first {listed} of {formatNumber(missed.length)} missed wins.
        </p>
      {/if}
    {/if}
    {#if line.length <= MAX_MOVES}
      <div class="row">
        <a href={siteUrl(link)}>Replay this game</a>
        <CopyButton label="Copy its link" text={() => absoluteUrl(link)} />
      </div>
    {/if}
  {/if}
</div>

<style>
  ol {
    max-height: 18em;
    margin: 0.3em -4px;
    padding: 4px;
    overflow-y: auto;
    list-style: none;
  }
  li {
    margin: 0;
  }
  li button {
    display: flex;
    gap: 0.6em;
    align-items: baseline;
    color: inherit;
    font-weight: 400;
    text-align: left;
  }
  .badge {
    flex: none;
    min-width: 1.6em;
    border: 1px solid var(--accent);
    border-radius: 1em;
    color: var(--accent);
    font-size: 0.8em;
    text-align: center;
  }
</style>
