<!-- @component Draws any trace at one step. Put it inside an element of class `ui`. -->
<script lang="ts">
  import { runToLine } from '$lib/python/navigate';
  import type { Trace } from '$lib/python/trace';
  import { whenPainted } from '$lib/ui/after-paint.svelte';
  import type { Token } from '$lib/ui/highlight';
  import { untrack, type Snippet } from 'svelte';
  import Console from './Console.svelte';
  import { Focus } from './focus.svelte';
  import Listing from './Listing.svelte';
  import Narration from './Narration.svelte';
  import Panel from './Panel.svelte';
  import { extras, loadPanels, PANELS, type PanelName } from './panels';
  import { BY_LINE, strideOver } from './stride';
  import Transport from './Transport.svelte';
  import Views from './Views.svelte';

  interface Props {
    /** Undefined before the first run. */
    trace: Trace | undefined;
    /** A step past the end shows the last. */
    step?: number;
    by?: 'line' | 'iteration';
    /** The `LiveRun` that makes the trace, if one does. */
    run?: {
      running: boolean;
      progress: number | undefined;
      problem: string | undefined;
      answer(text: string): void;
    };
    show?: readonly PanelName[];
    /** The line of the loop to tabulate at first. */
    loop?: number;
    /** Highlighting done at build time. */
    tokens?: Token[][];
    /** Stands in place of the listing: an editor, say. */
    code?: Snippet;
    /** Stands in place of the narration. */
    remark?: Snippet;
    /** More buttons, under the code. */
    actions?: Snippet;
  }

  let {
    trace,
    step = $bindable(0),
    by = $bindable('line'),
    run,
    show = PANELS,
    loop,
    tokens,
    code,
    remark,
    actions,
  }: Props = $props();

  // Together a new run's views would stall a phone, so they are built one to a frame.
  let built = $state(untrack(() => (trace ? Infinity : 0)));
  const views = $derived(show.slice(0, built));
  $effect(() => {
    if (!trace) built = 0;
    else if (built < show.length) whenPainted(() => built++);
  });

  const followed = $derived(built > 0 ? trace : undefined);
  const focus = new Focus(
    () => followed,
    untrack(() => loop),
  );
  const index = $derived(Math.max(0, Math.min(step, trace?.last ?? 0)));
  const current = $derived(trace?.step(index));
  const isLast = $derived(index === trace?.last);
  const strides = $derived(
    trace && focus.loop
      ? [BY_LINE, strideOver('iteration', focus.loop.events, trace.last)]
      : [BY_LINE],
  );
  const hasFlowchart = $derived(show.includes('flowchart') && Boolean(trace?.outline.length));
  // Belongs to one step of one trace, and is dropped with it.
  let refusal = $derived<string | undefined>(void current);

  // They are fetched while Python is, if no trace needs them sooner.
  const needsPanels = $derived(Boolean(trace || run?.progress));
  $effect(() => {
    if (!needsPanels) return;
    loadPanels(show).catch(
      () => (refusal = 'Part of the stepper could not be fetched. Reload the page.'),
    );
  });

  /** Goes to the next time that a line runs, or else the first. */
  export function online(line: number): void {
    if (!trace) return;
    const found = [index, -1].map((from) => runToLine(trace, from, line));
    const next = found.find((at) => trace.lineAt(at) === line);
    if (next === undefined) refusal = `Line ${line} does not run.`;
    else step = next;
  }
</script>

{#snippet alert()}<div role="alert">{run?.problem ?? refusal}</div>{/snippet}

<Transport
  bind:step={() => index, (next) => (step = next)}
  bind:by={() => by, (next) => (by = next === 'line' ? 'line' : 'iteration')}
  last={trace?.last ?? 0}
  line={current?.line}
  ending={trace?.ending}
  running={run?.running ?? false}
  progress={run?.progress}
  {strides}
>
  {#snippet children({ playing, trailing })}
    {const shown = $derived(trace?.step(trailing))}
    <div class={['panels', { hasFlowchart }]}>
      <div class="program">
        <div>
          {#if code}
            {@render code()}
          {:else if trace}
            <Listing
              source={trace.source}
              {tokens}
              step={current}
              failed={isLast && trace.ending.kind === 'error'}
              {online}
            />
          {/if}
          <Narration
            {trace}
            step={current}
            quiet={playing}
            remark={run?.problem || refusal ? alert : remark}
          />
        </div>
        {#if show.includes('console')}
          <Panel title="Console" order={show.indexOf('console')} grows>
            <Console
              runs={trace?.console(trailing) ?? []}
              onanswer={run && isLast && trace?.ending.kind === 'input'
                ? (text) => run.answer(text)
                : undefined}
            />
          </Panel>
        {/if}
      </div>
      <div class="actions" style:order={Math.max(show.indexOf('console'), show.indexOf('jumps'))}>
        {@render actions?.()}
        {#if trace && views.includes('jumps')}
          <extras.jumps.view {trace} bind:step={() => index, (next) => (step = next)} {online} />
        {/if}
      </div>
      {#if trace && shown}
        <div class="state"><Views {trace} step={shown} {focus} show={views} /></div>
        {#if hasFlowchart && views.includes('flowchart')}
          <div class="flow">
            <Panel title="Flowchart" order={show.indexOf('flowchart')}>
              <extras.flowchart.view {trace} step={shown} />
            </Panel>
          </div>
        {/if}
      {/if}
    </div>
  {/snippet}
</Transport>

<style>
  .panels {
    --listing-lines: 11;
    display: flex;
    flex-direction: column;
    gap: 0.7em 1.8em;
  }
  .program,
  .flow,
  .state {
    display: contents;
  }
  .actions {
    display: flex;
    flex-wrap: wrap;
    gap: 0.4em;
    align-items: center;
  }
  @container stepper (min-width: 38em) {
    .panels {
      --listing-lines: 18;
      display: grid;
      grid-template: 'program state' auto 'actions actions' auto / minmax(0, 1fr) min(40%, 22em);
    }
    .hasFlowchart {
      grid-template-areas: 'program state' 'actions actions' 'flow flow';
    }
    .program,
    .flow,
    .state {
      display: flex;
      flex-direction: column;
      gap: 0.7em;
    }
    .program {
      grid-area: program;
    }
    .flow {
      grid-area: flow;
    }
    .state {
      grid-area: state;
    }
    .actions {
      grid-area: actions;
    }
  }
  @container stepper (min-width: 60em) {
    .panels {
      --narration: 3.3em;
    }
    .hasFlowchart {
      grid-template:
        'program flow state' auto 'actions actions actions' auto / minmax(0, 1fr) min(23%, 17em)
        min(30%, 21em);
    }
  }
</style>
