<script lang="ts">
  import { HALF } from '$lib/engine/rule';
  import { fractionRule } from '$lib/engine/rules/fraction';
  import EndingChoice from '$lib/game/EndingChoice.svelte';
  import Presets from '$lib/game/Presets.svelte';
  import RuleField from '$lib/game/RuleField.svelte';
  import type { ExploreValues } from './options';

  let { values }: { values: ExploreValues } = $props();

  function toggleComparison(): void {
    const other = values.rule.name === HALF.name ? fractionRule(1n, 3n) : HALF;
    values.compare = values.compare ? undefined : other;
  }
</script>

<div class="controls">
  <div class="rules">
    <RuleField rule={values.rule} onsubmit={(rule) => (values.rule = rule)} />
    {#if values.compare}
      <RuleField
        label="Second rule"
        rule={values.compare}
        onsubmit={(rule) => (values.compare = rule)}
      />
    {/if}
  </div>
  <div>
    <EndingChoice bind:last={values.last} />
    <Presets
      label="Comparison"
      choices={[[true, 'Compare two rules']]}
      current={values.compare !== undefined}
      onchoose={toggleComparison}
    />
  </div>
</div>

<style>
  .controls {
    display: flex;
    flex-wrap: wrap;
    gap: 0.6em 3em;
  }
  .rules {
    display: grid;
    flex: 0 1 29em;
    gap: 0.6em;
  }
</style>
