<!-- @component Each rule's pattern, and where two rules differ. -->
<script lang="ts">
  import type { Ending } from '$lib/engine/position';
  import { formatNumber } from '$lib/engine/words';
  import { afterPaint } from '$lib/ui/after-paint.svelte';
  import Pattern from './Pattern.svelte';
  import { disagreements } from './patterns';
  import type { Survey } from './survey.svelte';

  let { surveys, last }: { surveys: Survey[]; last: Ending } = $props();

  // These read every pile, as the plot does, so they wait until it is painted.
  const results = afterPaint(() => surveys.map(({ result }) => result));
  const [one, other] = $derived(results.current);
</script>

{#each results.current as survey, index (index)}
  {#if other}<h3>{survey.name}</h3>{/if}
  <Pattern {survey} {last} />
{/each}
{#if one.isWhole && other?.isWhole}
  {const { count, list } = $derived(disagreements(one.values, other.values, last, 12))}
  <h3>Side by side</h3>
  <p>
    Up to {formatNumber(one.values.length - 1)}, the two rules give different winners at
    {formatNumber(count)}
    {count === 1 ? 'pile' : 'piles'}{count > 0 ? ':' : '.'}
    {list}
  </p>
{/if}

<style>
  h3 {
    margin-top: 1em;
  }
</style>
