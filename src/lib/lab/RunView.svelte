<!-- @component The stepper. Beside the editor it has no listing, because the editor marks the line. -->
<script lang="ts">
  import Stepper from '$lib/stepper/Stepper.svelte';
  import { afterPaint } from '$lib/ui/after-paint.svelte';
  import { MediaQuery } from 'svelte/reactivity';
  import type { Bench } from './bench.svelte';

  interface Props {
    bench: Bench;
    /** Called on Esc, to go back to the editor. */
    onleave: () => void;
  }

  let { bench, onleave }: Props = $props();
  const { run } = $derived(bench);
  const isBeside = new MediaQuery('min-width: 56rem');
  const isStale = $derived(run.trace !== undefined && !bench.isTraceCurrent);
  // While the student plays, the board stands under the console. Stepping, they need the variables.
  // The panels change places a frame after the step that calls for it.
  const playing = afterPaint(
    () => bench.step === Infinity && ['input', 'done'].includes(run.trace?.ending.kind ?? 'input'),
  );
  const isPlaying = $derived(playing.current);
  const first = $derived(
    isPlaying
      ? (['board', 'jumps', 'variables'] as const)
      : (['jumps', 'variables', 'board'] as const),
  );
  let root: HTMLElement;
  let stepper: Stepper;

  export function runToLine(line: number): void {
    stepper.online(line);
  }

  export function reveal(): void {
    root.parentElement?.scrollTo({ top: 0 });
    root.parentElement?.scrollIntoView({ block: isBeside.current ? 'nearest' : 'start' });
  }
</script>

{#snippet noListing()}{/snippet}

{#snippet welcome()}
  <span class="muted">
    {#if run.running}
      Running…
      {#if !isBeside.current}<button onclick={() => bench.stop()}>Stop the run</button>{/if}
    {:else}
      Press <b>Run</b> and play your program in the console. Then go <b>Back</b> through it, line by
      line.
      <span class="keys">Esc returns to the editor.</span>
    {/if}
  </span>
{/snippet}

<!-- svelte-ignore a11y_no_static_element_interactions -->
<div
  class={{ isPlaying }}
  bind:this={root}
  onkeydown={({ key, isComposing }) => key === 'Escape' && !isComposing && onleave()}
>
  {#if isStale}<p class="muted">You have edited the program since this run.</p>{/if}
  <Stepper
    bind:this={stepper}
    trace={run.trace}
    {run}
    show={['console', ...first, 'table', 'chart', 'flowchart']}
    bind:step={bench.step}
    code={isBeside.current && !isStale ? noListing : undefined}
    remark={run.trace ? undefined : welcome}
  />
</div>

<style>
  div {
    --console-height: 8.8em;
    --flowchart-height: auto;
    padding-block: 0.6rem;
  }
  .isPlaying {
    --console-height: 12em;
    --narration: 1.8em;
  }
  @media (pointer: coarse) {
    .keys {
      display: none;
    }
  }
</style>
