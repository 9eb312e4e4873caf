<!-- @component States a rule's pattern, and whether it is proved or only observed. -->
<script lang="ts">
  import type { Ending } from '$lib/engine/position';
  import { formatNumber, marbles } from '$lib/engine/words';
  import { findBias, losingByPeriod, recurrenceOf } from './patterns';
  import { formatList, largestValue, losingPiles, losingValue } from './piles';
  import RecurrenceFormula from './RecurrenceFormula.svelte';
  import type { SurveyResult } from './survey.svelte';

  let { survey, last }: { survey: SurveyResult; last: Ending } = $props();
  const { family } = $derived(survey.rule);
  const { values, period, isFinished } = $derived(survey.table);
</script>

{#if family.kind === 'any'}
  <p>
    <b class="proved">Proved</b> A pile’s Grundy value is its size. The only losing pile is {losingValue(
      last,
    )}: any larger one can be cut down to it.
  </p>
{:else if family.kind === 'fraction'}
  <p>
    <b class="proved">Proved</b> Each losing pile is the first that cannot reach the one before. So the
    losing piles follow this recurrence for ever:
  </p>
  <RecurrenceFormula {...recurrenceOf(family.p, family.q, last)} />
{:else if family.kind === 'set' && period}
  {const { start, length } = $derived(period)}
  {const window = $derived(family.amounts[family.amounts.length - 1].to)}
  {const { before, remainders } = $derived(losingByPeriod(values, period, last))}
  <p>
    <b class="proved">Proved</b> The Grundy values have <b>period {formatNumber(length)}</b> and
    pre-period {formatNumber(start)}. From pile {formatNumber(start)} on, this block repeats for ever:
    {formatList(values.subarray(start, start + length), 24)}
  </p>
  <p>
    From there on, a pile is losing exactly when dividing it by {formatNumber(length)} leaves
    {remainders.length > 1 ? 'one of the remainders' : 'the remainder'}
    {formatList(remainders, 16)}.
    {#if before.length > 0}The losing piles before that: {formatList(before, 16)}.{/if}
  </p>
  <p class="muted">
    Why: no move takes more than {marbles(window)}, so a window of that many values fixes all that
    follow it. The window that starts at pile {formatNumber(start)} comes again at pile
    {formatNumber(start + length)}.
  </p>
{:else if survey.isRunning || survey.values.length === 0}
  <p class="muted">{survey.isRunning ? 'Looking for a pattern…' : 'No pile is solved yet.'}</p>
{:else}
  {const losing = $derived(losingPiles(survey.values, last))}
  {const largest = $derived(largestValue(survey.values))}
  {const bias = $derived(findBias(losing))}
  <p>
    <b class="observed">Observed</b> Of the piles up to {formatNumber(survey.values.length - 1)},
    {formatNumber(losing.length)}
    {losing.length === 1 ? 'is' : 'are'} losing. The largest Grundy value is {formatNumber(
      largest,
    )}, first at pile {formatNumber(survey.values.indexOf(largest))}.
    {#if bias}
      Divided by {bias.divisor}, {Math.floor(bias.share * 1000) / 10}% of the losing piles leave
      {bias.remainders.join(' or ')}.
    {/if}
  </p>
  <p class="muted">
    {#if family.kind === 'set' && isFinished}
      Every finite set has a period, but no window repeats in this one’s first
      {formatNumber(values.length)} piles.
    {/if}
    Nothing here is proved about larger piles.
  </p>
{/if}

<style>
  .proved,
  .observed {
    margin-right: 0.3em;
    padding: 0.05em 0.6em;
    border: 1px solid var(--ink);
    border-radius: 1em;
    font-size: 0.85em;
  }
  .observed {
    border-style: dashed;
  }
</style>
