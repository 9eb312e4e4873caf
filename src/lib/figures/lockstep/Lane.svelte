<!-- @component One program of a lockstep, at its own step. -->
<script lang="ts">
  import type { Trace } from '$lib/python/trace';
  import EditButton from '$lib/stepper/EditButton.svelte';
  import type { Editing } from '$lib/stepper/editing.svelte';
  import EditorOnDemand from '$lib/stepper/EditorOnDemand.svelte';
  import Frames from '$lib/stepper/Frames.svelte';
  import Listing from '$lib/stepper/Listing.svelte';
  import Narration from '$lib/stepper/Narration.svelte';
  import Panel from '$lib/stepper/Panel.svelte';
  import { sourceOf, tokensOf } from '$lib/stepper/recorded';

  interface Props {
    label: string;
    name: string;
    edited: string;
    editing: Editing;
    trace: Trace;
    index: number;
    /** The step whose variables are shown. */
    trailing: number;
    onrun: (edited: string) => void;
  }

  let { label, name, edited, editing, trace, index, trailing, onrun }: Props = $props();
  const step = $derived(trace.step(index));
</script>

<div class="lane">
  <Panel title={edited ? `${label}, edited` : label} grows>
    {#snippet control()}<EditButton {editing} {name} {label} />{/snippet}
    {#if editing.name === name}
      <EditorOnDemand {editing} {name} {edited} {trace} original={sourceOf(name)} {onrun} />
    {:else}
      <Listing source={trace.source} tokens={tokensOf(name, trace.source)} {step} {label} />
    {/if}
  </Panel>
  <Narration {trace} {step} quiet />
  <div class="variables">
    <Frames {trace} step={trace.step(trailing)} label="Variables of {label}" />
  </div>
</div>

<style>
  .lane {
    --listing-lines: 3;
    min-width: 0;
    font-size: 0.93em;
  }
  .variables {
    display: none;
  }
  @container stepper (min-width: 56em) {
    .lane {
      --listing-lines: 18;
      display: contents;
    }
    .variables {
      display: block;
      margin-top: 0.4em;
    }
  }
</style>
