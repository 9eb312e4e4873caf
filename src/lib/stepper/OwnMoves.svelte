<!-- @component The buttons that take a lesson from its recorded run to the reader's own, and back. -->
<script lang="ts">
  import type { Lesson } from './lesson.svelte';

  let { lesson }: { lesson: Lesson } = $props();
  const inputCount = $derived(lesson.example.inputs.length);
</script>

{#if inputCount > 0}
  <button onclick={() => lesson.show([], 0)}>
    {inputCount > 1 ? 'Play your own moves' : 'Type your own input'}
  </button>
{/if}
{#if lesson.running}
  <button class="quiet" onclick={() => lesson.stop()}>Stop</button>
{:else if lesson.isOwn}
  <button class="quiet" onclick={() => lesson.reset()}>Back to the example</button>
{/if}
