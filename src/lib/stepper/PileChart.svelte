<!-- @component The pile after each change, against the losing piles of the lab's game. -->
<script lang="ts">
  import Chart from '$lib/chart/Chart.svelte';
  import VerdictMark from '$lib/chart/VerdictMark.svelte';
  import { markPath } from '$lib/chart/verdict-mark';
  import type { Verdict } from '$lib/engine/solve';
  import { verdict } from '$lib/facts/half';
  import type { Size } from './pile';
  import { countUpTo, spread } from './search';

  interface Props {
    sizes: Size[];
    step: number;
    /** Leaves room for at least this many moves. */
    moves?: number;
  }

  let { sizes, step, moves = 4 }: Props = $props();

  const [TOP, BASE] = [10, 96];
  const MOST_POINTS = 200;
  const MOST_MARKS = 40;
  const LABEL_HEIGHT = 10;

  let width = $state(330);
  const top = $derived(sizes.reduce((most, { size }) => Math.max(most, size), 1));
  const left = $derived(String(Math.round(top)).length * 8 + 14);
  const x = (index: number): number =>
    left + (index * (width - left - 10)) / Math.max(moves, sizes.length - 1);
  const y = (size: number): number => BASE - (Math.max(0, size) / top) * (BASE - TOP);

  const isPile = (size: number): boolean => Number.isInteger(size) && size > 0 && size <= 1e15;
  const losing = $derived(
    Array.from({ length: 49 }, (_, power) => 2 ** (power + 1) - 1).filter(
      (size) => size <= top && y(0) - y(size) > 2,
    ),
  );
  const points = $derived(spread(sizes.length - 1, MOST_POINTS));
  const at = $derived(countUpTo(sizes, step) - 1);
  const passed = $derived([...points.filter((index) => index < at), ...(at < 0 ? [] : [at])]);
  const marked = $derived(sizes.length <= MOST_MARKS ? passed : passed.slice(-1));
  const now = $derived(sizes[Math.max(0, at)].size);
  const isLate = $derived(x(at) > width - left);
  const latest = $derived(passed.slice(-12).map((index) => sizes[index].size));

  /** The marks of one verdict, or of the sizes that are no pile, as one outline. */
  function marks(wanted: Verdict | undefined): string {
    return marked
      .map((index) => {
        const { size } = sizes[index];
        if (wanted !== (isPile(size) ? verdict(size) : undefined)) return '';
        return markPath(wanted ?? 'wins', x(index), y(size));
      })
      .join('');
  }
</script>

<Chart bind:width height={BASE + 20} label="The latest piles: {latest.join(', ') || 'none yet'}">
  <path d="M{left - 6},{BASE}H{width}" stroke="var(--outline)" />
  {#each losing as size (size)}
    <path
      d="M{left - 6},{y(size)}H{width}"
      stroke="var(--losing)"
      stroke-dasharray="2 4"
      opacity="0.6"
    />
    {#if y(size / 2) - y(size + 0.5) >= LABEL_HEIGHT}
      <text
        x={left - 10}
        y={y(size)}
        dy="0.35em"
        text-anchor="end"
        class="losing"
        fill="currentColor"
      >
        {size}
      </text>
    {/if}
  {/each}
  <VerdictMark verdict="loses" x={left} y={BASE + 13} radius={3} />
  <text x={left + 9} y={BASE + 17} fill="var(--losing)">losing piles</text>
  <text x={width} y={BASE + 17} text-anchor="end" fill="var(--muted)">moves →</text>
  <g visibility={at < 0 ? 'hidden' : undefined}>
    <polyline
      points={passed.map((index) => `${x(index)},${y(sizes[index].size)}`).join(' ')}
      fill="none"
      stroke="var(--outline)"
      stroke-width="1.5"
    />
    <path d={marks('wins')} fill="var(--winning)" />
    <path d={marks('loses')} fill="var(--losing)" />
    <path d={marks(undefined)} fill="var(--paper)" stroke="var(--outline)" />
    <circle cx={x(at)} cy={y(now)} r="8" fill="none" stroke="var(--accent)" stroke-width="1.5" />
    <text
      x={x(at) + (isLate ? -11 : 11)}
      y={Math.max(TOP + 3, y(now) - 7)}
      text-anchor={isLate ? 'end' : 'start'}
      font-weight="600"
      stroke="var(--paper)"
      stroke-width="4"
      paint-order="stroke"
    >
      {now}
    </text>
  </g>
</Chart>
