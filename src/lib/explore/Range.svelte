<!-- @component How many piles are solved and drawn. -->
<script lang="ts">
  import { MAX_TABLED } from '$lib/engine/rules/subtraction';
  import Presets from '$lib/game/Presets.svelte';
  import NumberField from './NumberField.svelte';

  const RANGES = [
    [128, '128'],
    [1000, '1000'],
    [30_000, '30 000'],
    [MAX_TABLED, 'a million'],
  ] as const;

  let { upto = $bindable() }: { upto: number } = $props();
</script>

<div class="row">
  <NumberField label="Piles up to" max={MAX_TABLED} bind:value={upto} />
  <Presets label="Ranges" choices={RANGES} current={upto} onchoose={(next) => (upto = next)} />
</div>

<style>
  div {
    align-items: baseline;
    gap: 0 1.2em;
    margin-block: 0.3em 0.6em;
  }
</style>
