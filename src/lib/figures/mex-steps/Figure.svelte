<script module lang="ts">
  import { ruleOption } from '$lib/options/nim';
  import { integer } from '$lib/options/option';

  const LAST_PILE = 14;

  export const title = 'Mex, step by step';
  export const options = {
    rule: ruleOption('1,3,4'),
    step: integer('How many piles have their value.', 0, 0, LAST_PILE + 1),
  };
</script>

<script lang="ts">
  import Chart from '$lib/chart/Chart.svelte';
  import DataTable from '$lib/chart/DataTable.svelte';
  import PileLine from '$lib/chart/PileLine.svelte';
  import Readout from '$lib/chart/Readout.svelte';
  import { verdictOfValues } from '$lib/engine/solve';
  import { listAmounts } from '$lib/engine/spans';
  import { describeRules } from '$lib/engine/words';
  import type { FigureProps } from '$lib/notebook/figure';
  import StepButtons from '$lib/ui/StepButtons.svelte';

  const LINE = 84;
  const piles = Array.from({ length: LAST_PILE + 1 }, (_, pile) => pile);

  let { values }: FigureProps<typeof options> = $props();
  let width = $state(624);

  const { rule, step } = $derived(values);
  const grundy = $derived(piles.map((pile) => rule.grundy(pile)));
  const guesses = $derived(piles.slice(0, Math.max(...grundy) + 2));
  const isDone = $derived(step > LAST_PILE);
  const reach = $derived(isDone ? [] : reachOf(step));
  let objection = $derived<string | undefined>(void [rule, step]);

  const x = (pile: number): number => ((pile + 0.5) * width) / piles.length;
  const valuesOf = (piles: number[]): string => piles.map((pile) => grundy[pile]).join(', ');

  function reachOf(pile: number): number[] {
    return listAmounts(rule.takes(pile)).map((take) => pile - take);
  }

  function guess(value: number): void {
    if (isDone) return;
    const holder = reach.find((pile) => grundy[pile] === value);
    if (value === grundy[step]) values.step = step + 1;
    else if (holder === undefined) objection = `✗ ${value} is missing, but so is a smaller number.`;
    else objection = `✗ ${value} is not missing: it is the value of pile ${holder}.`;
  }
</script>

<p class="muted">{describeRules({ heaps: [step], rule, last: 'wins' })}</p>
<Chart bind:width height={LINE + 66} label="Piles 0 to {LAST_PILE}, with the values found so far">
  {#each reach as pile (pile)}
    <rect
      x={x(pile) - 10}
      y={LINE + 39}
      width="20"
      height="24"
      rx="5"
      fill="var(--accent-wash)"
      stroke="var(--accent)"
    />
  {/each}
  <g class="muted">
    <PileLine
      {piles}
      {x}
      y={LINE}
      from={step}
      {reach}
      verdictOf={(pile) => (pile < step ? verdictOfValues([grundy[pile]], 'wins') : undefined)}
    />
  </g>
  {#each piles.slice(0, step + 1) as pile (pile)}
    <text class="value" x={x(pile)} y={LINE + 57}>{pile < step ? grundy[pile] : '?'}</text>
  {/each}
</Chart>
<Readout lines={3}>
  {#if isDone}
    Every pile has its value. The losing ones are those of value 0.
  {:else if reach.length === 0}
    Pile <b>{step}</b> has no move, so it reaches no value at all.
  {:else}
    Pile <b>{step}</b> can leave {reach.join(', ')}, of value <b>{valuesOf(reach)}</b>.
  {/if}
  {objection}
</Readout>
<div class="row controls">
  <div class="row guesses" role="group" aria-label="The least missing value">
    <span class="muted" aria-hidden="true">Least missing</span>
    <div class="row guesses">
      {#each guesses as value (value)}
        <button aria-disabled={isDone} onclick={() => guess(value)}>{value}</button>
      {/each}
    </div>
  </div>
  <StepButtons bind:step={values.step} last={LAST_PILE + 1} next="Show me" />
</div>
<DataTable
  caption="The values found so far"
  columns={['Pile', 'Leaves', 'Their values', 'Mex']}
  rows={() =>
    piles
      .slice(0, step)
      .map((pile) => [
        pile,
        reachOf(pile).join(', ') || 'no move',
        valuesOf(reachOf(pile)) || 'none',
        grundy[pile],
      ])}
/>

<style>
  .value {
    font-size: 17px;
    font-weight: 600;
    text-anchor: middle;
  }
  .controls {
    justify-content: space-between;
  }
  .guesses {
    gap: 0.3em;
  }
</style>
