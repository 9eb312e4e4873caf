<!-- @component The answer and its working, then the same on the board or stepper. -->
<script lang="ts">
  import NimSumTable from '$lib/board/NimSumTable.svelte';
  import Words from '$lib/stepper/Words.svelte';
  import Alert from '$lib/ui/Alert.svelte';
  import BoardDemonstration from './BoardDemonstration.svelte';
  import type { Problem } from './exercise';

  let { problem }: { problem: Problem } = $props();
  const { answer, solution, demonstration } = $derived(problem);
</script>

<section aria-label="Worked solution">
  {#each solution as paragraph, index (index)}<p><Words text={paragraph} /></p>{/each}
  <p><b>Answer:</b> <Words text={answer} /></p>
  {#if demonstration?.kind === 'board'}
    <BoardDemonstration {...demonstration} />
  {:else if demonstration?.kind === 'table'}
    <NimSumTable values={demonstration.values} />
  {:else if demonstration}
    {#await import('./TraceDemonstration.svelte') then { default: TraceDemonstration }}
      <TraceDemonstration recording={demonstration.recording} step={demonstration.step} />
    {:catch}
      <Alert message="The stepper could not be loaded." />
    {/await}
  {/if}
</section>

<style>
  section {
    margin-top: 1em;
    padding-top: 0.5em;
    border-top: 1px solid var(--line);
  }
  p {
    font: 1.1em / 1.5 var(--serif);
  }
  /* A short condition stays on one line. */
  p :global(code) {
    display: inline-block;
    padding-block: 0;
  }
</style>
