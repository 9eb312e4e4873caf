<!-- @component Shows the slide that a link names, fitted, before the deck's scripts come. Put it after the slides. -->
<script lang="ts">
  import { shrink } from './shrink';

  function showLinked(fit: typeof shrink): void {
    // After a reload the figures have a state to be brought back first.
    const [{ type }] = performance.getEntriesByType('navigation') as PerformanceNavigationTiming[];
    const slide = document.getElementById(location.hash.slice(1))?.closest('.slide');
    if (type !== 'navigate' || !slide) return;
    for (const link of slide.querySelectorAll<HTMLAnchorElement>('[data-address]')) {
      link.text = link.host + link.pathname + link.search;
    }
    slide.toggleAttribute('data-early');
    fit(slide.querySelector('.pane') as HTMLElement);
  }
</script>

<!-- eslint-disable-next-line svelte/no-at-html-tags -- our own code -->
{@html `<script>(${showLinked})(${shrink})</${'script'}>`}
