<!-- @component Says what the marked line does, or how the run ended. -->
<script lang="ts">
  import type { Explanation } from '$lib/python/explain';
  import type { Step } from '$lib/python/step';
  import type { Trace } from '$lib/python/trace';
  import type { Snippet } from 'svelte';
  import { narrate } from './narrate';
  import { statementsByLine } from './statements';
  import TestValues from './TestValues.svelte';
  import Words from './Words.svelte';

  interface Props {
    trace: Trace | undefined;
    step: Step | undefined;
    /** Keeps it from screen readers, when it would change faster than they speak. */
    quiet?: boolean;
    /** Something to say instead. */
    remark?: Snippet;
  }

  let { trace, step, quiet = false, remark }: Props = $props();

  const LONGEST_TITLE = 500;

  const statements = $derived(statementsByLine(trace?.outline ?? []));
  const kind = $derived(trace?.ending.kind ?? 'done');
  const tests = $derived(Object.values(trace?.recording.conditions ?? {}));
  const hasLongTest = $derived(tests.some(({ parts }) => parts.length > 1));
  const isLast = $derived(step?.index === trace?.last);

  let explain = $state<(trace: Trace) => Explanation | undefined>();
  $effect(() => {
    if (kind === 'done') return;
    import('$lib/python/explain').then(({ explainEnding }) => (explain = explainEnding));
  });
  const explanation = $derived(trace && explain?.(trace));
</script>

<div class={['narration', { hasLongTest }]} aria-live={quiet ? 'off' : 'polite'}>
  {#if remark}
    {@render remark()}
  {:else if isLast && explanation}
    <div role={kind === 'stopped' ? undefined : 'alert'}>
      <div>
        {#if kind === 'error' && explanation.line}Line {explanation.line}.{/if}
        <b>{explanation.title.slice(0, LONGEST_TITLE)}</b>
      </div>
      <Words text={explanation.advice} />
    </div>
  {:else if trace && step && (!isLast || kind === 'done' || kind === 'input')}
    <div>
      <TestValues test={step.test} />
      <Words text={narrate(trace, step, statements.get(step.line ?? 0))} />
    </div>
  {/if}
</div>

<style>
  .narration {
    display: grid;
    align-content: center;
    min-height: var(--narration, 4.8em);
    margin-top: 0.4em;
    padding-left: 0.8em;
    border-left: 3px solid var(--accent);
    line-height: 1.55;
    overflow-wrap: anywhere;
  }
  .narration :global(code) {
    padding-block: 0;
    font-size: 0.87em;
    line-height: 1;
  }
  @container stepper (max-width: 30em) {
    .hasLongTest {
      min-height: var(--narration, 6.4em);
    }
  }
</style>
