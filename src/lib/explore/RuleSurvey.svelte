<!-- @component One rule's statement, progress and plot, and its losing piles in words. -->
<script lang="ts">
  import type { Ending } from '$lib/engine/position';
  import { describeRules, formatNumber } from '$lib/engine/words';
  import Alert from '$lib/ui/Alert.svelte';
  import VerdictWord from '$lib/ui/VerdictWord.svelte';
  import type { Snippet } from 'svelte';
  import { losingValue, tallyPiles } from './piles';
  import type { Survey } from './survey.svelte';
  import type { Viewport } from './viewport.svelte';

  interface Props {
    survey: Survey;
    last: Ending;
    viewport: Viewport;
    /** The plot. */
    children: Snippet;
  }

  let { survey, last, viewport, children }: Props = $props();
  const solved = $derived(survey.values.length);
  const losing = $derived.by(() => {
    const [{ values }, value] = [survey, losingValue(last)];
    const inView = { from: viewport.first, to: viewport.last };
    return tallyPiles(inView, (pile) => values[pile] === value, 20);
  });
</script>

<p><b>{describeRules({ heaps: [survey.upto], rule: survey.rule, last })}</b></p>
<Alert message={survey.failure} />
{@render children()}
<div class="row foot">
  {#if solved > viewport.last}
    <span>
      {formatNumber(losing.count)}
      <VerdictWord verdict="loses" />
      {losing.count === 1 ? 'pile' : 'piles'} in view{losing.count > 0 ? ':' : '.'}
      {losing.list}
    </span>
  {/if}
  {#if !survey.table.isFinished && (solved > 0 || !survey.isRunning || survey.upto > 100_000)}
    <progress aria-label="Piles solved" value={solved} max={survey.upto + 1}></progress>
    <button onclick={() => (survey.isRunning ? survey.stop() : survey.start())}>
      {survey.isRunning ? 'Stop' : 'Go on solving'}
    </button>
    <span class="muted">{formatNumber(survey.table.values.length)} piles solved</span>
  {/if}
</div>

<style>
  .foot {
    min-height: var(--target);
  }
  progress {
    accent-color: var(--outline);
  }
</style>
