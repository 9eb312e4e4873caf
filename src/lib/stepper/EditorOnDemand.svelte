<!-- @component Fetches the editor for a figure's program, and keeps its room meanwhile. -->
<script lang="ts">
  import type { ComponentProps } from 'svelte';
  import type EditInPlace from './EditInPlace.svelte';

  const props: ComponentProps<typeof EditInPlace> = $props();
</script>

{#await import('./EditInPlace.svelte')}
  <pre class="scroller" aria-busy="true">{props.edited || props.original}</pre>
{:then { default: Editor }}
  <Editor {...props} />
{:catch}
  <p role="alert">The editor could not be fetched. Check your connection and reload.</p>
{/await}

<style>
  pre {
    margin: 0;
  }
</style>
