<!-- @component The lab: instructions, editor and stepper side by side, or stacked where room is short. -->
<script lang="ts">
  import { beforeNavigate, replaceState } from '$app/navigation';
  import starter from '$content/lab/start.py?raw';
  import { whenNavigated } from '$lib/options/when-navigated';
  import { python } from '$lib/stepper/python.svelte';
  import { watchVersions } from '$lib/storage/lab';
  import { afterPaint } from '$lib/ui/after-paint.svelte';
  import { untrack } from 'svelte';
  import { readAddress } from './address';
  import { Bench } from './bench.svelte';
  import Desk from './Desk.svelte';
  import type { Guide } from './guide';
  import Instructions from './Instructions.svelte';
  import RunView from './RunView.svelte';
  import { isShareFragment } from './share';
  import { Work } from './work.svelte';

  let { guide }: { guide: Guide } = $props();

  const work = new Work(starter);
  const bench = new Bench(work);
  let isLive = $state(false);
  // The editor and the stepper are built in separate frames, or they would stall a phone.
  const hasRunView = afterPaint(() => isLive);
  let desk = $state<Desk>();
  let runView = $state<RunView>();
  let instructions: Instructions;
  /** The code that the address asked for, while it does. */
  let addressed: string | undefined;

  function followAddress(): void {
    const request = readAddress(new URL(location.href));
    bench.follow(request?.ok ? request.value : {});
    if (request && !request.ok) bench.problem = request.error;
    addressed = request && work.code;
    if (request?.ok && request.value.inputs) runView?.reveal();
  }

  whenNavigated(() => {
    if (!isLive) work.load();
    python.giveWayTo(import('$lib/editor/view'));
    followAddress();
    isLive = true;
  });

  // A reload must bring back the student's edits, and not the link that they began from.
  $effect(() => {
    if (work.code === addressed || addressed === undefined) return;
    addressed = undefined;
    untrack(() => replaceState(location.pathname, {}));
  });

  beforeNavigate(({ to, type, cancel }) => {
    if (!work.isAtRisk || to?.url.pathname === location.pathname) return;
    // When the tab itself is closing, cancelling makes the browser ask.
    if (type === 'leave' || !confirm('Your code is not saved. Leave, and lose it?')) cancel();
  });

  $effect(() => watchVersions(() => work.refresh()));
  $effect(() => () => bench.clear());
</script>

<svelte:window onhashchange={() => isShareFragment(location.hash) && followAddress()} />

<div class="lab wide">
  <div class="guide"><Instructions bind:this={instructions} {guide} {bench} /></div>
  <section class="desk ui" aria-label="Your program">
    {#if isLive}
      <Desk
        bind:this={desk}
        {bench}
        onrun={() => runView?.reveal()}
        online={(line) => runView?.runToLine(line)}
        onnoids={() => instructions.askForIds()}
      />
    {/if}
    <noscript><p>Running Python here needs JavaScript.</p></noscript>
  </section>
  <section class="run ui" aria-label="The run">
    {#if hasRunView.current}<RunView
        bind:this={runView}
        {bench}
        onleave={() => desk?.focus()}
      />{/if}
  </section>
</div>

{#if bench.checked?.report.answers.length}
  {const { answers } = $derived(bench.checked.report)}
  {#await import('./ComputerPlayer.svelte') then { default: ComputerPlayer }}
    <ComputerPlayer {answers} />
  {/await}
{/if}

<style>
  :global(body:has(.lab)) {
    --wide-width: 104rem;
  }
  .lab {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 1rem 1.5rem;
  }
  .desk {
    display: flex;
    flex-direction: column;
    min-height: 28rem;
  }
  /* RunView.svelte knows this width too. */
  @media (min-width: 56rem) {
    .lab {
      --pane: max(32rem, 100dvh - 4.5rem);
      grid-template-columns: minmax(0, 4fr) minmax(0, 3fr);
    }
    .guide {
      grid-column: 1 / -1;
      max-width: var(--text-width);
    }
    .desk {
      height: var(--pane);
    }
    /* The padding leaves room for focus rings inside the part that scrolls. */
    .run {
      /* What is left under the console, so that the running call stays in view. */
      --frames-height: max(9rem, var(--pane) - 26rem);
      position: relative;
      height: calc(var(--pane) + 0.6rem);
      margin: -0.6rem -0.6rem 0;
      padding-inline: 0.6rem;
      overflow-y: auto;
      scrollbar-width: thin;
    }
  }
  @media (min-width: 74rem) {
    :global(main#main:has(.lab)) {
      padding-top: 0.5rem;
    }
    .lab {
      grid-template-columns: minmax(0, 23fr) minmax(0, 45fr) minmax(0, 32fr);
    }
    .guide {
      position: relative;
      grid-column: auto;
      height: var(--pane);
      margin-inline: -0.6rem;
      padding-inline: 0.6rem;
      overflow-y: auto;
      scrollbar-width: thin;
    }
  }
</style>
