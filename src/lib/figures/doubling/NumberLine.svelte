<!-- @component The hops that a variable has made towards n, and the way back to the result. -->
<script lang="ts">
  import { hop } from '$lib/chart/arc';
  import Chart from '$lib/chart/Chart.svelte';
  import type { Landing } from './landings';

  interface Props {
    n: number;
    name: string;
    landings: Landing[];
    step: number;
    /** Once the call has returned a number. */
    result: number | undefined;
  }

  let { n, name, landings, step, result }: Props = $props();

  const LINE = 74;
  /** The room that a label needs on each side, for each of its characters. */
  const HALF_DIGIT = 4.5;

  let width = $state(624);
  const all = $derived(landings.map(({ value }) => value));
  const passed = $derived(all.filter((_, index) => landings[index].step <= step));
  const latest = $derived(passed.at(-1));
  const here = $derived(result ?? latest);
  const start = $derived(Math.min(0, result ?? 0, ...all));
  // A loop that runs away leaves the line, so that n stays in sight.
  const end = $derived(Math.min(Math.max(n, result ?? 0, ...all), 16 * n));
  const x = (value: number): number =>
    8 + ((Math.min(value, end) - start) / (end - start)) * (width - 22);

  /** From the marked value down, each that has room. */
  const labelled = $derived.by(() => {
    const kept: number[] = [];
    const reach = (value: number): number => String(value).length * HALF_DIGIT + 4;
    for (const value of here === undefined ? [] : [here, ...passed.toReversed()]) {
      const isClear = (other: number): boolean =>
        Math.abs(x(value) - x(other)) >= reach(value) + reach(other);
      if (value <= end && kept.every(isClear)) kept.push(value);
    }
    return kept;
  });
</script>

<Chart
  bind:width
  height={LINE + 46}
  label="n is {n}. So far {name} has been: {passed.join(', ') || 'nothing'}"
>
  <path d="M{x(start)},{LINE}H{x(end)}" stroke="var(--outline)" />
  <path d="M{x(0)},{LINE}H{x(n)}" stroke="var(--muted)" stroke-width="3" />
  <path d="M{x(n)},{LINE + 5}V16" stroke="var(--muted)" stroke-dasharray="3 3" />
  <text x={x(n)} y="11" text-anchor={n > 0.9 * end ? 'end' : 'middle'}>n = {n}</text>
  {#each passed as value, index (index)}
    {const [from, to] = $derived([x(passed[index - 1] ?? value), x(value)])}
    {#if from !== to}
      <path
        d={hop(from, to, LINE - 5, 8 + 42 * Math.min(1, (2 * Math.abs(to - from)) / width) ** 0.8)}
        fill="none"
        stroke="var(--outline)"
        stroke-width="1.5"
      />
    {/if}
    {#if value <= end}<circle cx={to} cy={LINE} r="3.5" fill="var(--ink)" />{/if}
  {/each}
  {#each labelled as value (value)}
    <text x={x(value)} y={LINE + 23} text-anchor="middle" font-weight={value === here ? 700 : 400}>
      {value}
    </text>
  {/each}
  {#if result && latest === 2 * result}
    <path
      d={hop(x(latest) - 8, x(result) + 8, LINE + 8, -18)}
      fill="none"
      stroke="var(--accent)"
      stroke-width="2"
    />
    <text x={x(latest * 0.75)} y={LINE + 42} text-anchor="middle" fill="var(--accent)">halve</text>
  {/if}
  {#if here !== undefined && here <= end}
    <circle cx={x(here)} cy={LINE} r="8" fill="none" stroke="var(--accent)" stroke-width="2" />
  {/if}
</Chart>
