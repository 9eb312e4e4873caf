<!-- @component Moves through numbered steps: by button, key, scrubber or autoplay. -->
<script lang="ts">
  import type { Ending } from '$lib/python/recording';
  import { whenPainted } from '$lib/ui/after-paint.svelte';
  import { whenLive } from '$lib/ui/live.svelte';
  import type { Snippet } from 'svelte';
  import type { Stride } from './stride';

  interface Props {
    step: number;
    last: number;
    line: number | undefined;
    /** Undefined before the first run. */
    ending: Ending | undefined;
    running?: boolean;
    /** While Python loads, the share that has arrived. */
    progress?: number;
    strides: Stride[];
    by?: string;
    /** `trailing` is the step for the side panels, which follow a dragged scrubber a frame late. */
    children: Snippet<[{ playing: boolean; trailing: number }]>;
  }

  let {
    step = $bindable(),
    by = $bindable(),
    last,
    line,
    ending,
    running = false,
    progress,
    strides,
    children,
  }: Props = $props();

  const AUTOPLAY_MS = 900;

  const live = whenLive();
  const stride = $derived(strides.find(({ name }) => name === by) ?? strides[0]);
  const runState = $derived(ending?.kind === 'limit' ? 'stopped' : (ending?.kind ?? 'ready'));
  let playing = $state(false);
  let root: HTMLElement;

  function go(to: number): void {
    playing = false;
    step = Math.max(0, Math.min(last, to));
  }

  // A jump changes every panel, which is too much for one frame on a phone.
  let isDragged = false;
  let jumpedFrom = $state<number>();
  const trailing = $derived(Math.min(last, jumpedFrom ?? step));

  function scrub(to: number): void {
    if (isDragged) {
      jumpedFrom ??= step;
      whenPainted(() => (jumpedFrom = undefined));
    }
    go(to);
  }

  function play(): void {
    if (!playing && step === last) step = 0;
    playing = !playing;
  }

  $effect(() => {
    if (!playing) return;
    if (step >= last || running) return void (playing = false);
    const timer = setTimeout(() => (step = stride.next(step)), AUTOPLAY_MS);
    return () => clearTimeout(timer);
  });

  // When a run pauses, the focus goes to its prompt, unless the reader is typing elsewhere.
  let wasRunning = false;
  $effect(() => {
    const paused = wasRunning && !running;
    wasRunning = running;
    if (!paused) return;
    const active = document.activeElement;
    const field = root.querySelector<HTMLElement>('[data-testid="console-input"]');
    if (active?.matches('input, textarea, select, [contenteditable]')) return;
    if (field) field.focus();
    else if (active === document.body) root.focus({ preventScroll: true });
  });

  function onkeydown(event: KeyboardEvent): void {
    const target = event.target as HTMLElement;
    const isTyping = target.matches('input:not([type="range"]), select, [contenteditable]');
    if (isTyping || event.altKey || event.ctrlKey || event.metaKey || event.shiftKey) return;
    const moves: Record<string, (() => number) | undefined> = {
      ArrowRight: () => stride.next(step),
      ArrowLeft: () => stride.previous(step),
      Home: () => 0,
      End: () => last,
    };
    const move = moves[event.key];
    if (!move) return;
    event.preventDefault();
    go(move());
  }
</script>

{#snippet icon(path: string)}
  <svg viewBox="0 0 12 12" aria-hidden="true"><path d={path} /></svg>
{/snippet}

<!-- svelte-ignore a11y_no_noninteractive_tabindex, a11y_no_noninteractive_element_interactions -->
<div
  bind:this={root}
  class="stepper"
  role="group"
  aria-label="Stepper. The arrow keys move through the run."
  tabindex="0"
  data-testid="stepper"
  data-step={live.now ? step : undefined}
  data-steps={live.now ? (ending ? last + 1 : 0) : undefined}
  data-line={live.now ? line : undefined}
  data-state={live.now ? (running ? 'running' : runState) : undefined}
  {onkeydown}
>
  <div class="controls">
    <div class="buttons">
      <button
        class="quiet"
        aria-label="First step"
        aria-disabled={step === 0}
        onclick={() => go(0)}
      >
        {@render icon('M1 1h2v10H1zM11 1v10L4 6z')}
      </button>
      <button data-previous aria-disabled={step === 0} onclick={() => go(stride.previous(step))}>
        Back
      </button>
      <button
        data-next
        class="primary"
        aria-disabled={step === last}
        onclick={() => go(stride.next(step))}
      >
        Next
      </button>
      <button
        class="quiet"
        aria-label="Last step"
        aria-disabled={step === last}
        onclick={() => go(last)}
      >
        {@render icon('M9 1h2v10H9zM1 1v10l7-5z')}
      </button>
      <button class="quiet play" aria-disabled={last === 0} onclick={play}>
        {playing ? 'Pause' : 'Play'}
      </button>
    </div>
    <div class="scrubber">
      {#if strides.length > 1}
        <select
          aria-label="Step by"
          value={stride.name}
          onchange={(event) => (by = event.currentTarget.value)}
        >
          {#each strides as { name } (name)}<option value={name}>by {name}</option>{/each}
        </select>
      {/if}
      {#if progress === undefined}
        <input
          type="range"
          aria-label="Step"
          max={last}
          value={step}
          disabled={last === 0}
          onpointerdown={() => (isDragged = true)}
          oninput={(event) => scrub(event.currentTarget.valueAsNumber)}
          onchange={() => (isDragged = false)}
        />
        <span class="muted" style:min-width="{2 * String(last).length + 2}ch">{step} / {last}</span>
      {:else}
        <progress aria-label="Loading Python" value={progress < 1 ? progress : undefined}
        ></progress>
        <span class="muted" role="status">{progress < 1 ? 'Fetching' : 'Starting'} Python…</span>
      {/if}
    </div>
  </div>
  <div class="views">{@render children({ playing, trailing })}</div>
</div>

<style>
  .stepper {
    /* The controls follow the reader down, but stop this far from the end. */
    --uncovered: 9em;
    container: stepper / inline-size;
    border-radius: var(--radius);
    outline-offset: 0.4em;
  }
  .controls {
    position: sticky;
    top: 0;
    z-index: 2;
    display: flex;
    flex-wrap: wrap;
    gap: 0.2em 1em;
    margin-bottom: var(--uncovered);
    padding-block: 0.3em;
    background: var(--paper);
  }
  .views {
    margin-top: calc(0.3em - var(--uncovered));
  }
  .views :global(*) {
    scroll-margin-top: 6em;
  }
  .buttons,
  .scrubber {
    display: flex;
    gap: 0.35em;
    align-items: center;
  }
  .scrubber {
    flex: 1 1 18em;
    gap: 0.7em;
    min-height: var(--target);
  }
  [data-next],
  [data-previous],
  .play {
    width: 4.4em;
    padding-inline: 0;
  }
  svg {
    display: block;
    width: 0.85em;
    margin: auto;
    fill: currentColor;
  }
  select {
    padding-inline: 0.2em;
    border-color: transparent;
    background: var(--paper);
    color: var(--accent);
  }
  input,
  progress {
    flex: 1;
    width: 0;
    margin: 0;
    accent-color: var(--accent);
  }
  input {
    height: var(--target);
  }
  span {
    text-align: right;
    white-space: nowrap;
  }
  @media print {
    .controls {
      display: none;
    }
    .views {
      margin-top: 0;
    }
  }
</style>
