<!-- @component Follows one chapter's closing check, and marks the chapter done. -->
<script lang="ts">
  import { addMark, readMarks } from '$lib/storage/marks';
  import { onMount, untrack, type Snippet } from 'svelte';
  import { setReading, UNSAVED, type Reading } from './reading';

  let { chapter, children }: { chapter: string; children: Snippet } = $props();
  const reading: Reading = $state({
    chapter: untrack(() => chapter),
    checks: {},
    isUnsaved: false,
  });
  setReading(reading);

  const checks = $derived(Object.values(reading.checks));
  const right = $derived(checks.filter(Boolean).length);
  let isDone = $state(false);

  onMount(() => {
    addMark(['opened', chapter]);
    isDone = readMarks('done', chapter).length > 0;
  });

  $effect(() => {
    if (isDone || !right || right < checks.length) return;
    addMark(['done', chapter]);
    isDone = true;
  });
</script>

{@render children()}
<p class="ui muted" role="status">
  {#if isDone}<b>✓ Chapter done.</b>{:else if checks.length}{right} of {checks.length}
    {checks.length > 1 ? 'checks' : 'check'} right.{/if}
  {#if reading.isUnsaved}{UNSAVED}{/if}
</p>

<style>
  p {
    min-height: 1lh;
  }
</style>
