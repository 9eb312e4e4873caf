<script lang="ts">
  import Words from '$lib/stepper/Words.svelte';
  import type { Choice } from '../exercise';
  import type { TaskProps } from './props';

  let { task, judgement = $bindable() }: TaskProps<'choice'> = $props();
  let picked = $state<string>();

  function pick({ label, right, feedback }: Choice): void {
    picked = label;
    judgement = { outcome: right ? 'right' : 'wrong', feedback };
  }
</script>

<div class={['row', { stacked: task.choices.some(({ label }) => label.length > 12) }]}>
  {#each task.choices as choice (choice.label)}
    <button aria-pressed={picked === choice.label} onclick={() => pick(choice)}>
      <Words text={choice.label} />
    </button>
  {/each}
</div>

<style>
  .stacked {
    flex-direction: column;
    align-items: stretch;
    gap: 0.4em;
  }
  .stacked button {
    text-align: left;
  }
  .stacked :global(code) {
    display: inline-block;
  }
  button[aria-pressed='true'] {
    border-color: var(--accent);
    box-shadow: 0 0 0 1px var(--accent);
  }
</style>
