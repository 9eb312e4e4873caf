<script lang="ts">
  import Explorer from '$lib/explore/Explorer.svelte';
  import { exploreOptions } from '$lib/explore/options';
  import FromLink from '$lib/options/FromLink.svelte';
  import PageHead from '$lib/ui/PageHead.svelte';
</script>

<PageHead
  title="Explore"
  summary="The losing piles and Grundy values of any take-away rule, up to a million piles."
/>

<div class="wide">
  <h1>Explore a rule</h1>
  <p class="lead">
    Where do the losing piles fall, and is there a pattern? Pick a rule, then choose a pile on the
    chart to shade those that it can leave.
  </p>
  <FromLink options={exploreOptions}>
    {#snippet children(values)}<Explorer {values} />{/snippet}
  </FromLink>
</div>
