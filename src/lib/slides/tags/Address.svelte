<!-- @component A link to one of the site's pages, spelt out for a class to type. -->
<script lang="ts">
  import { absoluteUrl, siteUrl } from '$lib/ui/links';
  import { whenLive } from '$lib/ui/live.svelte';

  let { to }: { to: string } = $props();
  const live = whenLive();
</script>

<a data-address href={siteUrl(to)}>{live.now ? absoluteUrl(to).replace(/^https?:\/\//, '') : to}</a>

<style>
  a {
    overflow-wrap: anywhere;
  }
</style>
