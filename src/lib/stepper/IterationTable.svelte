<!-- @component One row for each check of a loop’s condition so far, and why the loop ended. -->
<script lang="ts">
  import type { LoopEvent, LoopReason, Step } from '$lib/python/step';
  import type { Trace } from '$lib/python/trace';
  import { chooseColumns, columnWidth, lookUp } from './columns';
  import type { Loop } from './iterations';
  import { keepAtEnd } from './scroll.svelte';
  import { countUpTo } from './search';

  let { trace, loop, step }: { trace: Trace; loop: Loop; step: number } = $props();

  const MOST_DRAWN = 16;
  const MOST_IN_VIEW = 6;
  const ENDINGS: Record<Exclude<LoopReason, 'test'>, string> = {
    exhausted: 'no items left',
    break: 'left by break',
    return: 'left by return',
    exception: 'left by an error',
    exit: 'the program exits',
  };

  const columns = $derived(chooseColumns(trace, loop));
  const count = $derived(countUpTo(loop.events, step));
  const first = $derived(Math.max(0, count - MOST_DRAWN));

  function outcome({ ended }: LoopEvent, { test }: Step): string {
    if (ended && ended !== 'test') return ENDINGS[ended];
    if (!test) return 'next item';
    const result = test.result ? 'True' : 'False';
    return test.withValues === result ? result : `${test.withValues} → ${result}`;
  }
</script>

<!-- svelte-ignore a11y_no_noninteractive_tabindex -->
<div
  role="group"
  aria-label="Iterations of the loop on line {loop.line}"
  tabindex="0"
  style:--rows={Math.min(MOST_IN_VIEW, loop.events.length) + 1}
  {@attach keepAtEnd(() => count)}
>
  <table>
    <thead>
      <tr>
        <th scope="col" class="count" aria-label="Iteration">#</th>
        {#each columns as name (name)}
          <th scope="col" style:width="{columnWidth(name)}ch">{name}</th>
        {/each}
        <th scope="col">condition</th>
      </tr>
    </thead>
    <tbody>
      <!-- Rows are used again in turn, so that a jump or a longer run builds none. -->
      {#each loop.events.slice(first, count) as event, row ((first + row) % MOST_DRAWN)}
        {const state = $derived(trace.step(event.step))}
        <tr class={{ latest: event === loop.events[count - 1] }}>
          <td class="muted">{event.ended ? 'end' : event.count}</td>
          {#each columns as name (name)}<td>{lookUp(state, name)?.repr ?? '–'}</td>{/each}
          <td>{outcome(event, state)}</td>
        </tr>
      {/each}
    </tbody>
  </table>
</div>

<style>
  div {
    height: calc(var(--rows) * 1lh + 2px);
    overflow: auto;
    contain: strict;
    font: 0.87em / 1.7 var(--mono);
    scrollbar-width: thin;
  }
  table {
    min-width: 100%;
    white-space: nowrap;
  }
  th,
  td {
    padding: 0 0.4em;
  }
  th {
    position: sticky;
    top: 0;
    border: 0;
    background: var(--paper);
    box-shadow: inset 0 -1px var(--line);
    color: var(--muted);
    font-weight: 400;
  }
  .count {
    width: 4.5ch;
  }
  .latest {
    background: var(--accent-wash);
  }
</style>
