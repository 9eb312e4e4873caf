<script module lang="ts">
  import calls from '$content/06-computer-player/computer.py?function=power_of_two_below&upto=63&calls';
  import { integer } from '$lib/options/option';
  import { codeOption, stepOption } from '$lib/stepper/options';

  export const title = 'Doubling past the pile';
  export const options = {
    pile: integer('The argument of `power_of_two_below`.', 40, 1, calls.events.length),
    step: stepOption,
    code: codeOption('the function'),
  };
</script>

<script lang="ts">
  import tokens from '$content/06-computer-player/computer.py?tokens';
  import type { FigureProps } from '$lib/notebook/figure';
  import { Trace } from '$lib/python/trace';
  import Console from '$lib/stepper/Console.svelte';
  import EditButton from '$lib/stepper/EditButton.svelte';
  import { Editing } from '$lib/stepper/editing.svelte';
  import EditorOnDemand from '$lib/stepper/EditorOnDemand.svelte';
  import Listing from '$lib/stepper/Listing.svelte';
  import { LiveRun } from '$lib/stepper/live-run.svelte';
  import Narration from '$lib/stepper/Narration.svelte';
  import Panel from '$lib/stepper/Panel.svelte';
  import { BY_LINE } from '$lib/stepper/stride';
  import Transport from '$lib/stepper/Transport.svelte';
  import Alert from '$lib/ui/Alert.svelte';
  import Slider from '$lib/ui/Slider.svelte';
  import { untrack } from 'svelte';
  import { followPower, FUNCTION, resultOf } from './landings';
  import NumberLine from './NumberLine.svelte';

  /** Enough to count to the largest n in ones. */
  const MOST_STEPS = 500;
  const [only] = calls.first.outline.filter(({ text }) => text.startsWith(`def ${FUNCTION}`));
  const lines = calls.first.source.split('\n').slice(only.line - 1, only.endLine);
  const original = `${lines.join('\n')}\n`;

  let { values }: FigureProps<typeof options> = $props();

  const editing = new Editing();
  /** The edited function's last run. It stays on show while Python makes the next. */
  let own = $state.raw<{ pile: number; trace: Trace }>();
  let asked = { pile: 0, source: '' };
  const run = new LiveRun(([trace]) => (own = { pile: asked.pile, trace }));

  // One run at a time: cutting one short, as the slider moves, would restart Python.
  $effect(() => {
    const { code, pile } = values;
    const source = code && `${code.trimEnd()}\n\n${FUNCTION}(${pile})\n`;
    if (run.running || source === asked.source) return;
    asked = { pile, source };
    if (source) untrack(() => run.run(source, { maxSteps: MOST_STEPS }));
  });

  const shown = $derived(values.code ? own : undefined);
  const pile = $derived(shown?.pile ?? values.pile);
  const trace = $derived(
    shown?.trace ?? new Trace({ ...calls.first, events: calls.events[pile - 1] }),
  );
  const step = $derived(trace.step(values.step));
  const isLast = $derived(step.index === trace.last);
  const result = $derived(isLast ? resultOf(trace) : undefined);
  const isWaiting = $derived(trace.ending.kind === 'input');

  function choose(pile: number): void {
    values.step = isLast ? MOST_STEPS : step.index;
    values.pile = pile;
  }

  function edit(code: string): void {
    run.clear();
    asked.source = '';
    own = undefined;
    values.code = code;
    values.step = MOST_STEPS;
  }
</script>

<Slider label="n" min={1} max={calls.events.length} bind:value={() => values.pile, choose} />
<Transport
  bind:step={() => step.index, (next) => (values.step = next)}
  last={trace.last}
  line={step.line}
  ending={trace.ending}
  running={run.running}
  progress={run.progress}
  strides={[BY_LINE]}
>
  {#snippet children({ playing })}
    <NumberLine n={pile} {...followPower(trace)} step={step.index} result={result?.number} />
    {#if editing.name}
      <EditorOnDemand
        {editing}
        {trace}
        {original}
        name={FUNCTION}
        edited={values.code}
        onrun={edit}
      />
    {:else if shown}
      <Listing source={trace.source} {step} failed={isLast && trace.ending.kind === 'error'} />
    {:else}
      <Listing source={trace.source} {tokens} {only} {step} />
    {/if}
    <Narration {trace} {step} quiet={playing} remark={result ? answer : undefined} />
    {#if isWaiting || trace.console().some(({ kind }) => kind !== 'error')}
      <Panel title="Console">
        <Console
          runs={trace.console(step.index)}
          onanswer={isLast && isWaiting ? (text) => run.answer(text) : undefined}
        />
      </Panel>
    {/if}
    <Alert message={run.problem} />
    <div class="row">
      <EditButton {editing} name={FUNCTION} />
      {#if values.code}
        <button class="quiet" onclick={() => (run.running ? run.stop() : edit(''))}>
          {run.running ? 'Stop' : 'Back to the example'}
        </button>
      {/if}
    </div>
  {/snippet}
</Transport>

{#snippet answer()}
  <div><code>{FUNCTION}({pile})</code> is <b>{result?.repr}</b>.</div>
{/snippet}

<style>
  .row {
    margin-top: 0.4em;
  }
</style>
