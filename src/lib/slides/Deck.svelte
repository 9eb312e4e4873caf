<!-- @component A deck on the projector. -->
<script lang="ts">
  import { replaceState } from '$app/navigation';
  import { siteUrl } from '$lib/ui/links';
  import PageHead from '$lib/ui/PageHead.svelte';
  import type { RevealApi } from 'reveal.js';
  import { onMount, untrack } from 'svelte';
  import { openChannel, type Report, type Request } from './channel';
  import { clickerFor } from './clicker';
  import type { DeckDocument } from './decks';
  import HeadStart from './HeadStart.svelte';
  import { listenForClicks } from './keys';
  import LinkedSlide from './LinkedSlide.svelte';
  import './projector.css';
  import { startProjector } from './projector';
  import { Show, type ShowState } from './show.svelte';
  import './slides.css';
  import Toolbar from './Toolbar.svelte';

  let { slug, document: deck }: { slug: string; document: DeckDocument } = $props();
  const show = untrack(() => new Show(deck, 'slides'));

  export const capture = (): ShowState => show.capture();
  export const restore = (state: ShowState): void => show.restore(state);

  /** Long enough for a phone to paint a slide, and shorter than the time between clicks. */
  const SETTLE_MS = 60;

  let stage: HTMLElement;
  let reveal = $state.raw<RevealApi>();
  let isBlank = $state(false);
  const click = $derived(reveal && clickerFor(reveal));
  const presenterId = $derived(show.marks.presenter);

  function follow(live: RevealApi): void {
    const { h } = live.getIndices();
    if (h > 0) show.marks.started ??= String(Date.now());
    if (h !== (show.index ?? h)) replaceState(`#${show.outline.ids[h]}`, {});
    show.index = h;
    show.isOverview = live.isOverview();
    isBlank = live.isPaused();
    if (show.isOverview) live.getCurrentSlide().scrollIntoView({ block: 'nearest' });
  }

  $effect(() => {
    const { index } = show;
    const timer = setTimeout(() => (show.settled = index), SETTLE_MS);
    return () => clearTimeout(timer);
  });

  onMount(() => {
    const starting = startProjector(stage).then((live) => {
      for (const event of [
        'slidechanged',
        'overviewshown',
        'overviewhidden',
        'paused',
        'resumed',
      ]) {
        live.on(event, () => follow(live));
      }
      follow(live);
      return (reveal = live);
    });
    // A click that comes before the slides are ready is not lost.
    const stop = listenForClicks((...how) => starting.then(() => click?.(...how)));
    return () => {
      stop();
      reveal?.destroy();
    };
  });

  $effect(() => {
    if (!presenterId || !reveal) return;
    const report = (): void =>
      channel.send({ kind: 'report', index: show.index ?? 0, isBlank, state: show.capture() });
    const channel = openChannel<Report, Request>(presenterId, (request) => {
      if (request.kind === 'click') click?.(request.direction, request.wholeSlide);
      else if (request.kind === 'mark') show.mark(request.key, request.text);
      else if (request.kind === 'blank') reveal?.togglePause();
      else report();
    });
    $effect(report);
    return channel.close;
  });

  function openPresenter(): void {
    const id = (show.marks.presenter ??= Math.random().toString(36).slice(2));
    open(siteUrl(`/teach/presenter/${slug}/#${id}`), id, 'popup,width=1180,height=760');
  }
</script>

<PageHead title={deck.meta.title} summary={deck.meta.summary} />
<HeadStart />

<main class="projector staged">
  {#if show.index}<h1 class="visually-hidden">{deck.meta.title}</h1>{/if}
  <div class="reveal" bind:this={stage}>
    <div class="slides deck"><deck.default /></div>
  </div>
  <Toolbar
    {slug}
    onclick={(direction) => click?.(direction)}
    onoverview={() => reveal?.toggleOverview()}
    onblank={() => reveal?.togglePause()}
    onpresenter={openPresenter}
  />
</main>
<LinkedSlide />
