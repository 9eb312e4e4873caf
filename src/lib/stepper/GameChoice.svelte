<!-- @component Chooses among a figure's recorded inputs. -->
<script lang="ts">
  import Segmented from '$lib/ui/Segmented.svelte';
  import type { Lesson } from './lesson.svelte';
  import { makeInputs, parseInputs, type Labelled } from './spelling';

  let { games, lesson }: { games: readonly Labelled[]; lesson: Lesson } = $props();
  const choices = $derived(
    games.map(({ label, value }) => [makeInputs(parseInputs(value)), label] as const),
  );
</script>

{#if games.length > 1}
  <Segmented
    label="Input"
    {choices}
    bind:value={() => makeInputs(lesson.inputs), (text) => lesson.show(parseInputs(text))}
  />
{/if}
