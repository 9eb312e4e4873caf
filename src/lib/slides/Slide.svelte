<!-- @component One slide and its notes. How it looks in each view is in the style sheets here. -->
<script lang="ts">
  import { getNotebook } from '$lib/notebook/notebook.svelte';
  import type { Snippet } from 'svelte';
  import { fit } from './fit';
  import { getShow } from './show.svelte';

  interface Props {
    index: number;
    heading: Snippet;
    notes?: Snippet;
    children?: Snippet;
  }

  let { index, heading, notes, children }: Props = $props();
  const show = getShow();
  show.notebook = getNotebook();

  const isCurrent = $derived(index === show.index);
  const isOnShow = $derived(isCurrent && show.view === 'slides');
  const isNext = $derived(index - 1 === show.index && show.view === 'presenter');
  const isNear = $derived(show.isNear(index));
</script>

<!-- reveal.js keeps classes of its own on a section, so none here may change. -->
<section
  class="slide"
  data-testid={isOnShow ? 'slide' : undefined}
  data-index={isOnShow ? index : undefined}
  data-count={isOnShow ? show.outline.ids.length : undefined}
  data-turn={isCurrent ? 'now' : isNext ? 'next' : undefined}
  data-near={isNear || undefined}
>
  <div class="sheet" inert={show.isOverview || isNext}>
    {@render heading()}
    <div class="room">
      <div class="pane" {@attach (isCurrent || isNext || isNear || show.isOverview) && fit}>
        <div class="body">{@render children?.()}</div>
      </div>
    </div>
    {#if index === 0 && show.view === 'slides'}
      <p class="ui muted screen-only">
        Page Down or → goes on. F is full screen, O is the overview, and B blanks the screen.
      </p>
    {/if}
  </div>
  {#if notes && show.view !== 'slides'}
    <div class="notes" role="note" aria-label="Notes">{@render notes()}</div>
  {/if}
</section>
