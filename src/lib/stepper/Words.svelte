<!-- @component Plain text in which code stands between backticks. -->
<script lang="ts">
  let { text }: { text: string } = $props();
  const pieces = $derived(text.split('`'));
</script>

{#each { length: pieces.length >> 1 }, pair}
  {pieces[2 * pair]}<code>{pieces[2 * pair + 1]}</code>
{/each}{pieces.length % 2 ? pieces.at(-1) : ''}
