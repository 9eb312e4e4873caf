<script lang="ts">
  import ChapterPractice from '$lib/practice/ChapterPractice.svelte';
  import Reading from '$lib/progress/Reading.svelte';
  import { siteUrl } from '$lib/ui/links';
  import type { ChapterEntry, ChapterPlace } from './chapters';
  import type { Document } from './document';

  let { document, entry, previous, next }: ChapterPlace & { document: Document } = $props();
  const { fork } = $derived(entry);
</script>

{#snippet turn(chapter: ChapterEntry, rel: string | undefined, label: string)}
  <a {rel} href={siteUrl(`/learn/${chapter.slug}/`)}>
    <span class="ui muted">{label}</span>
    {chapter.title}
  </a>
{/snippet}

<article class="column wide">
  <header>
    <p class="ui muted">Chapter {entry.number}</p>
    <h1>{entry.title}</h1>
  </header>
  {#key entry.slug}
    <Reading chapter={entry.slug}><document.default /></Reading>
    {#if entry.skills.length}<ChapterPractice skills={entry.skills} />{/if}
  {/key}
</article>

<nav aria-label="Chapters">
  {#if previous}{@render turn(previous, 'prev', '← Previous')}{/if}
  <div>
    {#if next}{@render turn(next, 'next', fork ? `Next for ${next.route}\u00a0→` : 'Next →')}{/if}
    {#if fork}{@render turn(fork, undefined, `Next for ${fork.route}\u00a0→`)}{/if}
  </div>
</nav>

<style>
  header p {
    margin: 0 0 0.2em;
  }
  nav {
    display: flex;
    gap: 2em;
    margin-top: 3em;
    padding-top: 1em;
    border-top: 1px solid var(--line);
  }
  a {
    display: grid;
    align-content: start;
    font-weight: 600;
    line-height: 1.3;
    text-decoration: none;
  }
  div {
    display: grid;
    gap: 0.8em;
    margin-left: auto;
    text-align: right;
  }
  @media print {
    nav {
      display: none;
    }
  }
</style>
