<!-- @component The presenter's window: the slide on show, the next, the notes and the time. -->
<script lang="ts">
  import { siteUrl } from '$lib/ui/links';
  import PageHead from '$lib/ui/PageHead.svelte';
  import { onMount, tick, untrack } from 'svelte';
  import { openChannel, type Channel, type Report, type Request } from './channel';
  import { nextControl, type Direction } from './clicker';
  import Clock from './Clock.svelte';
  import type { DeckDocument } from './decks';
  import HeadStart from './HeadStart.svelte';
  import { isTyping, listenForClicks } from './keys';
  import './presenter.css';
  import { Show } from './show.svelte';
  import './slides.css';

  let { slug, document: deck }: { slug: string; document: DeckDocument } = $props();
  let channel: Channel<Request> | undefined;
  const show = untrack(
    () => new Show(deck, 'presenter', (key, text) => channel?.send({ kind: 'mark', key, text })),
  );
  show.index = 0;

  let stage: HTMLElement;
  let isJoined = $state(false);
  let isBlank = $state(false);
  let coming = $state('');

  async function hear(report: Report): Promise<void> {
    isJoined = true;
    isBlank = report.isBlank;
    show.index = report.index;
    show.restore(report.state);
    await tick();
    const slide = stage.querySelector('[data-turn="now"]');
    const control = slide && nextControl(slide, 'next');
    const title = show.outline.titles[report.index + 1];
    if (isBlank) coming = 'The screen is blank. A click brings it back.';
    else if (control) coming = `The next click ${control.dataset.next || 'steps the figure'}.`;
    else coming = title ? `The next click goes to “${title}”.` : 'This is the end.';
  }

  function click(direction: Direction, wholeSlide = false): void {
    channel?.send({ kind: 'click', direction, wholeSlide });
  }

  const blank = (): void => channel?.send({ kind: 'blank' });

  onMount(() => {
    channel = openChannel(location.hash.slice(1), hear);
    channel.send({ kind: 'hello' });
    // Figures here only mirror those on the projector.
    for (const figure of stage.querySelectorAll('figure')) figure.inert = true;
    // Following a link must not replace this window.
    for (const link of stage.querySelectorAll('a')) link.target = '_blank';
    const stop = listenForClicks(click);
    return () => {
      stop();
      channel?.close();
    };
  });
</script>

<PageHead title="Presenter: {deck.meta.title}" summary={deck.meta.summary} />
<HeadStart />
<svelte:window onkeydown={(event) => /^[b.]$/i.test(event.key) && !isTyping(event) && blank()} />

<main class="presenter staged">
  <h1 class="visually-hidden">Presenter’s window</h1>
  <div class="ui">
    <Clock />
    <div class="row controls">
      <button onclick={() => click('previous')}>Back</button>
      <button class="primary" onclick={() => click('next')}>Next</button>
      <button aria-pressed={isBlank} onclick={blank}>Blank</button>
      <span role="status">
        {#if isJoined}
          <b>Slide {(show.index ?? 0) + 1} of {show.outline.ids.length}.</b>
          {coming}
        {:else}
          Not joined. Choose “Presenter window” under
          <a href={siteUrl(`/teach/slides/${slug}/`)}>the slides</a>.
        {/if}
      </span>
    </div>
  </div>
  <div class={['deck', { isJoined }]} bind:this={stage}><deck.default /></div>
</main>

<style>
  main {
    padding: 1rem;
  }
  .controls {
    margin-block: 1em;
  }
</style>
