<!-- @component The variables of each call in progress, with those that have just changed marked. -->
<script lang="ts">
  import type { Frame, Step, Variable } from '$lib/python/step';
  import type { Trace } from '$lib/python/trace';
  import { keepInView } from './scroll.svelte';
  import { spread } from './search';

  let { trace, step, label = 'Variables' }: { trace: Trace; step: Step; label?: string } = $props();

  const INNERMOST_SHOWN = 12;
  const MOST_VARIABLES = 100;
  const MOST_ROWS = 13;
  const CALL_ROWS = 1.6;

  const data = ({ variables }: Frame): Variable[] => variables.filter((each) => !each.isDefinition);
  const rowsOf = ({ frames }: Step): number =>
    frames.reduce((rows, frame) => rows + data(frame).length + CALL_ROWS, -CALL_ROWS);

  // Room for the fullest step, so that nothing below moves.
  const rows = $derived(
    Math.min(MOST_ROWS, Math.max(1, ...spread(trace.last, 60).map((at) => rowsOf(trace.step(at))))),
  );
  const before = $derived(trace.step(step.index - 1).frames);
  const hidden = $derived(Math.max(0, step.frames.length - 1 - INNERMOST_SHOWN));

  function history({ name, changed }: Variable, depth: number): string {
    if (!changed) return '';
    const was = before[depth]?.variables.find((old) => old.name === name);
    return was ? (was.repr.length < 16 ? `was ${was.repr}` : 'changed') : 'new';
  }
</script>

{#snippet variables(depth: number)}
  {const all = $derived(data(step.frames[depth]))}
  <dl>
    {#each all.filter((each, at) => at < MOST_VARIABLES || each.changed) as variable (variable.name)}
      <div class={{ changed: variable.changed }}>
        <dt>{variable.name}</dt>
        <dd><span class="value">{variable.repr}</span> <i>{history(variable, depth)}</i></dd>
      </div>
    {/each}
  </dl>
  {#if all.length > MOST_VARIABLES}<i>The first {MOST_VARIABLES} of {all.length}.</i>{/if}
{/snippet}

<!-- svelte-ignore a11y_no_noninteractive_tabindex -->
<div
  class="frames"
  role="group"
  aria-label={label}
  tabindex="0"
  style:--rows={rows}
  {@attach keepInView('.running .changed, .call.running:not(:has(.changed))', () => step)}
>
  <div class={{ running: step.frames.length === 1 }}>{@render variables(0)}</div>
  <i hidden={step.frames.length > 1 || data(step.frames[0]).length > 0}>None yet.</i>
  {#if hidden}<i>… {hidden} more {hidden === 1 ? 'call' : 'calls'} …</i>{/if}
  {#each step.frames.slice(1 + hidden) as frame, index (index)}
    {const depth = $derived(1 + hidden + index)}
    <div class={['call', { running: depth === step.frames.length - 1 }]}>
      <b>{frame.name}</b> <i>called on line {step.frames[depth - 1].line}</i>
      {@render variables(depth)}
    </div>
  {/each}
</div>

<style>
  .frames {
    height: calc(var(--rows) * 1lh + 2px);
    max-height: var(--frames-height, none);
    overflow: auto;
    contain: strict;
    font: 0.87em / 1.8 var(--mono);
    scrollbar-width: thin;
  }
  dl,
  dd {
    margin: 0;
  }
  dl > div {
    display: flex;
    gap: 0.6em;
    padding-inline: 0.4em;
    border-radius: 0.25em;
  }
  dt {
    flex: none;
    min-width: 8ch;
    max-width: 60%;
    overflow: clip;
    text-overflow: ellipsis;
  }
  dd {
    display: flex;
    gap: 0.8em;
    min-width: 0;
  }
  .value {
    min-width: 0;
    overflow: clip;
    font-weight: 700;
    text-overflow: ellipsis;
    white-space: pre;
  }
  /* A long value opens out while it is pointed at, or the panel has the focus. */
  :is(dd:hover, .frames:focus) .value {
    overflow-wrap: anywhere;
    white-space: pre-wrap;
  }
  .changed {
    background: var(--accent-wash);
  }
  i {
    flex: none;
    color: var(--muted);
    font-family: var(--sans);
  }
  .call {
    margin-top: 0.3em;
    padding: 0.1em 0.25em;
    border: 1px solid var(--line);
    border-radius: var(--radius);
  }
  .call.running {
    border-color: var(--outline);
    background: var(--raised);
  }
  b {
    padding-left: 0.4em;
    font-weight: 400;
  }
</style>
