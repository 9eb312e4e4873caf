<script lang="ts">
  import { siteUrl } from '$lib/ui/links';
  import type { Direction } from './clicker';
  import { partAt } from './outline';
  import { getShow } from './show.svelte';

  interface Props {
    slug: string;
    onclick: (direction: Direction) => void;
    onoverview: () => void;
    onblank: () => void;
    onpresenter: () => void;
  }

  let { slug, onclick, onoverview, onblank, onpresenter }: Props = $props();
  const show = getShow();
  const index = $derived(show.index ?? 0);

  function toggleFullScreen(): void {
    if (document.fullscreenElement) document.exitFullscreen();
    else document.documentElement.requestFullscreen?.();
  }
</script>

<nav class="ui" aria-label="Slides">
  <a class="button quiet" href={siteUrl('/teach/')}>Plan</a>
  <a class="button quiet" href={siteUrl(`/teach/read/${slug}/`)}>Read</a>
  <span class="part muted roomy">{partAt(show.outline, index)?.name}</span>
  <button class="quiet" aria-pressed={show.isOverview} title="Key: O" onclick={onoverview}>
    Overview
  </button>
  <button class="quiet roomy" title="Key: B" onclick={onblank}>Blank</button>
  <button class="quiet roomy" title="Key: F" onclick={toggleFullScreen}>Full screen</button>
  <button class="quiet roomy" onclick={onpresenter}>Presenter window</button>
  <button
    class="quiet back"
    aria-label="Go back"
    title="Page Up"
    onclick={() => onclick('previous')}
  >
    ←
  </button>
  <span class="count muted" role="status">
    {index + 1} / {show.outline.ids.length}
    <span class="visually-hidden">{show.outline.titles[index]}</span>
  </span>
  <button class="quiet" aria-label="Go on" title="Page Down" onclick={() => onclick('next')}>
    →
  </button>
</nav>

<style>
  nav {
    display: flex;
    align-items: center;
    padding-inline: 0.3em;
    font-size: 0.85rem;
    white-space: nowrap;
  }
  nav :is(a, button):not(:hover) {
    color: var(--muted);
    font-weight: 400;
  }
  .part {
    flex: 1;
    overflow: hidden;
    text-align: center;
  }
  .back {
    margin-left: auto;
  }
  .count {
    min-width: 4em;
    text-align: center;
  }
  @media (max-width: 44rem) {
    .roomy {
      display: none;
    }
  }
  @media print, (scripting: none) {
    nav {
      display: none;
    }
  }
</style>
