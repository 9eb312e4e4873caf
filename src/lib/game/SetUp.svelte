<script lang="ts">
  import HeapsField from '$lib/board/HeapsField.svelte';
  import { whyTooLarge, type Heaps } from '$lib/engine/position';
  import type { Rule } from '$lib/engine/rule';
  import Segmented from '$lib/ui/Segmented.svelte';
  import EndingChoice from './EndingChoice.svelte';
  import type { Match } from './match.svelte';
  import type { SETTINGS } from './options';
  import RuleField from './RuleField.svelte';

  let { match, settings }: { match: Match; settings: readonly (typeof SETTINGS)[number][] } =
    $props();
  const { values } = $derived(match);

  const isPileGame = $derived(
    values.heaps.length === 1 && values.rule.family.kind !== 'any' && !settings.includes('rule'),
  );

  function begin(heaps: Heaps, rule: Rule): string | undefined {
    const excess = whyTooLarge({ heaps, rule });
    if (excess) return excess;
    values.rule = rule;
    match.restart(heaps);
  }
</script>

<div class="row" role="group" aria-label="Set up a game">
  {#if settings.includes('heaps')}
    <HeapsField
      heaps={values.heaps}
      label={isPileGame ? 'Pile' : 'Heaps'}
      action="New game"
      onsubmit={(heaps) => begin(heaps, values.rule)}
    />
  {/if}
  {#if settings.includes('rule')}
    <RuleField rule={values.rule} onsubmit={(rule) => begin(values.heaps, rule)} />
  {/if}
  {#if settings.includes('last')}
    <EndingChoice bind:last={values.last} />
  {/if}
  {#if settings.includes('opponent')}
    <label class="row">
      <span class="muted">Opponent</span>
      <select bind:value={values.opponent}>
        <option value="perfect">Perfect computer</option>
        <option value="fallible">Fallible computer</option>
        <option value="random">Random computer</option>
        <option value="human">Another person</option>
      </select>
    </label>
  {/if}
  {#if settings.includes('first') && values.opponent !== 'human'}
    <Segmented
      label="First move"
      choices={[
        ['you', 'You'],
        ['computer', 'Computer'],
      ]}
      bind:value={values.first}
    />
  {/if}
</div>

<style>
  div {
    gap: 0.7em 1.8em;
  }
</style>
