<script lang="ts">
  import { checkGame, gameOptions } from '$lib/game/options';
  import Playground from '$lib/game/Playground.svelte';
  import FromLink from '$lib/options/FromLink.svelte';
  import PageHead from '$lib/ui/PageHead.svelte';
</script>

<PageHead title="Play" summary="Play Nim against a person or the computer, with analysis." />

<div class="wide">
  <h1>Play</h1>
  <p class="lead">
    Click a marble to take it and all after it, or type a number. On a touch screen, tap once to
    preview and again to take.
  </p>
  <FromLink options={gameOptions} check={checkGame}>
    {#snippet children(values)}<Playground {values} />{/snippet}
  </FromLink>
</div>
