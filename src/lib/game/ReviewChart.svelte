<!-- @component Who was winning after each move: one lane for each player. -->
<script lang="ts">
  import Chart from '$lib/chart/Chart.svelte';
  import Picker from '$lib/chart/Picker.svelte';
  import type { MissedWin, Player } from '$lib/engine/game';
  import type { Position } from '$lib/engine/position';
  import { formatHeaps } from '$lib/engine/words';
  import { nameOf, winsLine } from './commentary';
  import type { Match } from './match.svelte';

  interface Props {
    match: Match;
    /** The game as far as the review has followed it. */
    positions: readonly Position[];
    leaders: readonly Player[];
    missed: readonly MissedWin[];
  }

  const PLAYERS = [1, 2] as const;
  const LANES = { 1: 36, 2: 86 };
  const MARGIN = 16;

  let { match, positions, leaders, missed }: Props = $props();
  let width = $state(624);

  const played = $derived(Math.min(match.played, positions.length - 1));
  const step = $derived((width - 2 * MARGIN) / Math.max(leaders.length - 1, 1));
  const x = (index: number): number => MARGIN + index * step;
  const dot = (index: number, player: Player): string => `M${x(index)},${LANES[player]}h0`;
  const labelOf = ({ heaps }: Position): string => heaps.join(' ');
  const labelsFit = $derived(
    positions.every((position) => labelOf(position).length * 7 + 4 < Math.min(step, 48)),
  );
</script>

<Picker
  label="Move on show"
  min={0}
  max={leaders.length - 1}
  bind:value={() => played, (next) => match.goTo(next)}
  valueText="After move {played}: {formatHeaps(positions[played].heaps)}. {winsLine(
    match,
    leaders[played],
  )} with perfect play."
  valueAt={(offset) => (offset - MARGIN) / step}
>
  <Chart bind:width height={142} label="Who was winning after each move">
    <rect x={x(played) - 12} y="22" width="24" height="78" rx="12" fill="var(--accent-wash)" />
    {#each PLAYERS as player (player)}
      {const name = $derived(nameOf(match, player))}
      <path d="M0,{LANES[player]}H{width}" stroke="var(--line)" />
      <text class="player-{player}" fill="currentColor" y={player === 1 ? 14 : 116}>
        {name}
        {name === 'You' ? 'are' : 'is'} winning
      </text>
    {/each}
    <polyline
      points={leaders.map((player, index) => `${x(index)},${LANES[player]}`).join(' ')}
      fill="none"
      stroke="var(--outline)"
      stroke-width="2"
    />
    {#each step < 6 ? [] : PLAYERS as player (player)}
      <path
        d={leaders.map((each, index) => (each === player ? dot(index, player) : '')).join('')}
        stroke="var(--player-{player})"
        stroke-width={step < 14 ? 5 : 10}
        stroke-linecap="round"
      />
    {/each}
    {#each labelsFit ? positions.map(labelOf) : [] as label, index (index)}
      <text x={x(index)} y="137" text-anchor="middle" fill="var(--muted)">{label}</text>
    {/each}
    {#if !labelsFit}
      <text y="137" fill="var(--muted)">Start</text>
      <text x={width} y="137" text-anchor="end" fill="var(--muted)">Move {leaders.length - 1}</text>
    {/if}
    {#each step < 14 ? [] : missed as { index }, count (index)}
      <g transform="translate({x(index + 0.5)},{(LANES[1] + LANES[2]) / 2})">
        <circle r="9" fill="var(--paper)" stroke="var(--ink)" />
        <text dy="0.35em" text-anchor="middle" font-size="11">{count + 1}</text>
      </g>
    {/each}
  </Chart>
</Picker>
