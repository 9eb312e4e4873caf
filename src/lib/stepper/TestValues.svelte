<!-- @component A condition, its values and its result: `pile > 0` → `0 > 0` → False. -->
<script lang="ts">
  import type { Test } from '$lib/python/step';

  let { test }: { test: Test | undefined } = $props();

  const LONGEST = 120;

  const result = $derived(test?.result ? 'True' : 'False');
  const stages = $derived(
    test ? [...new Set([test.source, test.withValues])].filter((stage) => stage !== result) : [],
  );
</script>

<div hidden={!test}>
  {#each stages as stage, index (index)}<code>
      {stage.length > LONGEST ? `${stage.slice(0, LONGEST)}…` : stage}
    </code> <span class="muted">→</span>{/each}
  <b class={{ holds: test?.result }}>{result}</b>
</div>

<style>
  code {
    display: inline-block;
  }
  span + code {
    margin-left: 0.3em;
  }
  b {
    padding: 0.05em 0.45em;
    border: 1px solid var(--ink);
    border-radius: 1em;
    font: 700 0.87em var(--mono);
  }
  .holds {
    background: var(--ink);
    color: var(--paper);
  }
</style>
