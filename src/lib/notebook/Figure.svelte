<!--
@component The frame round every figure. The figure arrives drawn, as part of the page's HTML;
its code is fetched and attached when it comes near the screen.
-->
<script lang="ts">
  import Share from '$lib/embed/Share.svelte';
  import Alert from '$lib/ui/Alert.svelte';
  import { getContext, hydrate, mount, unmount, type Snippet } from 'svelte';
  import type { FigureUse } from './figure';
  import { whenNearby } from './nearby';
  import { getNotebook } from './notebook.svelte';
  import { KEEPER, loadAndPlace, type Keeper, type PlacedFigure } from './placed.svelte';

  interface Props {
    use: FigureUse;
    wide?: boolean;
    /** The caption. */
    children?: Snippet;
  }

  let { use, wide = false, children }: Props = $props();
  const notebook = getNotebook();
  const keeper = getContext<Keeper | undefined>(KEEPER);
  let placed = $state.raw<PlacedFigure>();
  let failed = $state(false);
  let drawing = $state<HTMLElement>();

  function wake(host: HTMLElement): () => void {
    let instance: object | undefined;
    async function attach(): Promise<void> {
      try {
        const loaded = await loadAndPlace(use, notebook);
        if (await keeper?.keep(use, loaded)) host.querySelector(':scope > div')?.remove();
        const drawn = host.querySelector(':scope > div');
        const options = { target: drawn ?? host, props: { values: loaded.values } };
        instance = (drawn ? hydrate : mount)(loaded.figure.default, options);
        placed = loaded;
      } catch (error) {
        failed = true;
        throw error;
      }
    }
    const cancel = keeper?.whenWanted(use, host, attach) ?? whenNearby(host, attach);
    return () => {
      cancel();
      if (instance) unmount(instance);
    };
  }
</script>

<figure class={{ wide }} data-figure={use.name}>
  {#if children}<figcaption>{@render children()}</figcaption>{/if}
  <div class="ui">
    <div
      bind:this={drawing}
      class={{ asleep: !placed, failed }}
      hidden={placed?.problem !== undefined}
      {@attach wake}
    >
      <!-- eslint-disable-next-line svelte/no-at-html-tags -- our own build's output -->
      {@html use.html ?? ''}
    </div>
    <Alert message={placed?.problem && `For this figure, ${placed.problem}`} />
    {#if failed}
      <Alert message="This figure could not be loaded." />
      <button onclick={() => location.reload()}>Try again</button>
    {/if}
    <Share shared={placed && drawing && { ...placed, name: use.name, drawing }} />
  </div>
</figure>

<style>
  figure {
    margin-block: 1.6em;
    margin-inline: var(--text-margin, auto);
    break-inside: avoid;
  }
  figcaption {
    max-width: var(--text-width);
    margin-bottom: 0.8em;
    margin-inline: var(--text-margin, auto);
    color: var(--muted);
    font-size: 0.94em;
    font-style: italic;
    line-height: 1.45;
  }
  figcaption :global(p) {
    margin: 0;
  }
  figcaption :global(code) {
    font-style: normal;
  }
  .asleep {
    pointer-events: none;
  }
</style>
