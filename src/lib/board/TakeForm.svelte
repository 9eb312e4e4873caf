<script lang="ts">
  import type { Span } from '$lib/engine/rule';
  import { formatSpans } from '$lib/engine/words';

  interface Props {
    /** How many heaps there are. */
    count: number;
    heap: number;
    /** The amounts that may be taken from that heap. */
    takes: readonly Span[];
    typed: string;
    onsubmit: () => void;
  }

  let { count, takes, heap = $bindable(), typed = $bindable(), onsubmit }: Props = $props();
  const placeholder = $derived(formatSpans(takes));
</script>

<!-- Before the page is live, a dialog form does nothing; any other would reload the page. -->
<form
  class="row"
  method="dialog"
  onsubmit={(event) => {
    event.preventDefault();
    onsubmit();
  }}
>
  {#if count > 1}
    <select
      data-testid="take-heap"
      aria-label="Heap"
      bind:value={() => heap + 1, (n) => (heap = n - 1)}
    >
      {#each { length: count }, index}<option value={index + 1}>Heap {index + 1}</option>{/each}
    </select>
  {/if}
  <input
    data-testid="take-count"
    aria-label="Marbles to take"
    inputmode="numeric"
    autocomplete="off"
    {placeholder}
    style:width="{Math.max(5, placeholder.length) + 3.5}ch"
    bind:value={typed}
  />
  <button class="primary">Take</button>
</form>
