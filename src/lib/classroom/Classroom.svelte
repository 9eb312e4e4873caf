<script lang="ts">
  import { MISTAKES, type FindingCode } from '$lib/checker/report';
  import Alert from '$lib/ui/Alert.svelte';
  import { siteUrl } from '$lib/ui/links';
  import { onMount } from 'svelte';
  import { ClassCheck } from './class-check.svelte';
  import DropZone from './DropZone.svelte';
  import Overview from './Overview.svelte';
  import Progress from './Progress.svelte';
  import ResultsTable from './ResultsTable.svelte';
  import { codesOf, type Row } from './rows';
  import SkippedFiles from './SkippedFiles.svelte';
  import StageMark from './StageMark.svelte';

  const check = new ClassCheck();
  let only = $state<FindingCode>();
  let opened = $state.raw<{ row: Row; remark: number }>();
  const shown = $derived(check.rows.filter((row) => !only || codesOf(row).includes(only)));

  const MEANINGS = [
    ['pass', 'Every game went as the lab says, whatever the wording.'],
    ['fail', 'A game went wrong. You can step through it.'],
    ['absent', 'No illegal move is ever refused, or Player 2 is a person.'],
    ['unclear', 'The checker could not follow the program. Look at it yourself.'],
  ] as const;

  onMount(() => () => check.cancel());
</script>

<p class="lead">
  Each program from <a href={siteUrl('/lab/')}>the lab</a> is played dozens of times, here in your browser,
  and judged on what it does.
</p>

<div class="ui">
  <DropZone
    compact={check.state !== 'idle'}
    onchoose={(files) => {
      only = opened = undefined;
      check.start(files);
    }}
  />
  <Alert message={check.problem} />
  <Progress {check} />

  {#if check.rows.length > 0}
    <Overview rows={check.rows} bind:only />
    {#if only}
      <p class="row">
        <span><b>{MISTAKES[only]}</b>: {shown.length} of {check.rows.length}</span>
        <button class="quiet" onclick={() => (only = undefined)}>Show all</button>
      </p>
    {/if}
    <ResultsTable rows={shown} onopen={(row, remark) => (opened = { row, remark })} />
  {/if}

  <dl>
    {#each MEANINGS as [verdict, meaning] (verdict)}
      <div>
        <dt><StageMark {verdict} /></dt>
        <dd class="muted">{meaning}</dd>
      </div>
    {/each}
  </dl>
  {#if check.skipped.length > 0}<SkippedFiles skipped={check.skipped} />{/if}
</div>

{#if opened}
  {#await import('./GameDialog.svelte') then { default: GameDialog }}
    {#if opened}<GameDialog {...opened} onclose={() => (opened = undefined)} />{/if}
  {:catch}
    <Alert message="The stepper could not be loaded. Check your connection." />
  {/await}
{/if}

<style>
  dl {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(13em, 1fr));
    gap: 0.8em 2em;
    margin-top: 1.8em;
  }
  dd {
    margin: 0;
  }
</style>
