<!-- @component One view of a step, under its name. -->
<script lang="ts">
  import type { Snippet } from 'svelte';

  interface Props {
    title: string;
    /** Its place when the panels stand in one column. */
    order?: number;
    /** Whether it takes up the spare height of its column. */
    grows?: boolean;
    /** A control beside the title. */
    control?: Snippet;
    children: Snippet;
  }

  let { title, order, grows = false, control, children }: Props = $props();
</script>

<div class={['panel', { grows }]} style:order>
  <div class="head"><span>{title}</span>{@render control?.()}</div>
  {@render children()}
</div>

<style>
  .panel {
    display: flex;
    flex-direction: column;
    min-width: 0;
  }
  .grows {
    flex-grow: 1;
  }
  .head {
    display: flex;
    gap: 0.6em;
    align-items: center;
    justify-content: space-between;
    margin-bottom: 0.25em;
  }
  span {
    color: var(--muted);
    font-size: 0.75em;
    font-weight: 600;
    letter-spacing: 0.07em;
    text-transform: uppercase;
  }
  .head :global(button.quiet) {
    min-height: 1.75rem;
    padding-block: 0;
  }
  .head :global(select) {
    min-width: 0;
    min-height: 1.75rem;
    padding: 0 0.2em;
    border-color: transparent;
    background: var(--paper);
    color: var(--accent);
    field-sizing: content;
  }
</style>
