<!-- @component A program with the line about to run marked. Only lines near the view are drawn. -->
<script module lang="ts">
  /** The highlighter is large, so the first listing is painted plain before it is fetched. */
  const PLAIN_MS = 100;

  let highlight = $state<(source: string) => Token[][]>();
</script>

<script lang="ts">
  import type { Step } from '$lib/python/step';
  import type { Token } from '$lib/ui/highlight';
  import { marksOf } from './line-marks';
  import { keepInView } from './scroll.svelte';

  interface Props {
    source: string;
    /** Highlighting done at build time. Without it the highlighter is fetched. */
    tokens?: Token[][];
    /** The part to show, if not all. */
    only?: { line: number; endLine: number };
    step?: Step;
    failed?: boolean;
    label?: string;
    online?: (line: number) => void;
  }

  let { source, tokens, only, step, failed = false, label = 'Program', online }: Props = $props();

  const MARGIN = 60;
  const LONGEST_HIGHLIGHTED = 100_000;
  const LONGEST_LINE = 400;
  const LONG_STRING = 12;

  const lines = $derived(source.trimEnd().split(/\r\n?|\n/));
  $effect(() => {
    if (tokens || highlight) return;
    setTimeout(async () => {
      highlight = (await import('$lib/ui/highlight')).highlightPython;
    }, PLAIN_MS);
  });
  const coloured = $derived(
    tokens ?? (source.length < LONGEST_HIGHLIGHTED ? highlight?.(lines.join('\n')) : undefined),
  );

  function tokensOf(line: number): Token[] {
    const text = lines[line - 1];
    if (text.length > LONGEST_LINE)
      return [{ text: `${text.slice(0, LONGEST_LINE)}…`, classes: '' }];
    return coloured?.[line - 1] ?? [{ text, classes: '' }];
  }

  // Gathered here, so that a step leaves alone the lines that have no mark.
  const marks = $derived(step && marksOf(step));

  // The line that the drawn ones surround: the marked one, until the reader scrolls.
  let middle = $derived(step ? (step.line ?? lines.length) : 1);
  const [top, bottom] = $derived([only?.line ?? 1, only?.endLine ?? lines.length]);
  const first = $derived(Math.max(top, Math.min(middle - MARGIN, bottom - 2 * MARGIN)));
  const count = $derived(Math.min(bottom - first + 1, 2 * MARGIN + 1));

  function onscroll({ currentTarget: box }: { currentTarget: HTMLElement }): void {
    const share = (box.scrollTop + box.clientHeight / 2) / box.scrollHeight;
    middle = top + Math.round(share * (bottom - top));
  }
</script>

<!-- svelte-ignore a11y_no_noninteractive_tabindex -->
<div
  class={['listing', { failed, pointable: online }]}
  tabindex="0"
  role="group"
  aria-label={label}
  style:--digits="{Math.max(2, String(lines.length).length)}ch"
  {onscroll}
  {@attach keepInView('[aria-current]', () => step)}
>
  <div style:padding-block="calc({first - top} * 1lh) calc({bottom - first - count + 1} * 1lh)">
    {#each Array.from({ length: count }, (_, offset) => first + offset) as line (line)}
      {const mark = $derived(marks?.get(line))}
      <div
        class={mark?.isCaller ? 'line caller' : 'line'}
        aria-current={mark?.isCurrent ? 'step' : undefined}
      >
        <!-- The "Run to line" field is the way to do this by keyboard. -->
        <!-- svelte-ignore a11y_click_events_have_key_events, a11y_no_static_element_interactions -->
        <span class="number" title={online && `Run to line ${line}`} onclick={() => online?.(line)}>
          {line}
        </span>
        {#each tokensOf(line) as { text, classes }, index (index)}
          {const isLong = $derived(classes.includes('string') && text.length > LONG_STRING)}
          <span class={[classes, { long: isLong }]} title={isLong ? text : undefined}>{text}</span>
        {/each}
        <span class="note">{mark?.note}</span>
      </div>
    {/each}
  </div>
</div>

<style>
  .listing {
    --mark: var(--accent);
    position: relative;
    flex-grow: 1;
    max-height: calc(var(--listing-lines, 20) * 1lh + 1em);
    padding-block: 0.5em;
    overflow: auto;
    overflow-anchor: none;
    border-radius: var(--radius);
    background: var(--sunken);
    font: 0.87em / 1.6 var(--mono);
    scrollbar-width: thin;
    tab-size: 4;
  }
  .failed {
    --mark: var(--ink);
  }
  .failed [aria-current] > span:not(.number, .note) {
    text-decoration: underline wavy var(--outline);
  }
  .line {
    display: flex;
    height: 1lh;
    padding-right: 0.5em;
    white-space: pre;
    /* As a layer, a line is painted again only when it changes. */
    isolation: isolate;
  }
  .line > * {
    flex: none;
  }
  /* Where room is short, long text gives way, so that the code round it stays in view. */
  .line > .long {
    flex: 0 1 auto;
    min-width: 5ch;
    overflow: clip;
    text-overflow: ellipsis;
  }
  .number {
    width: calc(var(--digits) + 2em);
    padding-right: 0.8em;
    color: var(--muted);
    text-align: right;
    white-space: normal;
    user-select: none;
  }
  .pointable .number:hover {
    color: var(--accent);
    text-decoration: underline;
    cursor: pointer;
  }
  [aria-current] {
    background: color-mix(in srgb, var(--mark) 14%, var(--paper));
  }
  /* The arrow is a background, so that moving it lays nothing out. */
  :is([aria-current], .caller) > .number {
    --arrow: var(--outline) calc(50% - 0.4px), #0000 calc(50% + 0.4px);
    background:
      linear-gradient(to top right, var(--arrow)) 0.35em calc(50% - 0.175em) / 0.6em
        calc(0.35em + 0.5px) no-repeat,
      linear-gradient(to bottom right, var(--arrow)) 0.35em calc(50% + 0.175em) / 0.6em
        calc(0.35em + 0.5px) no-repeat;
    print-color-adjust: exact;
  }
  .line[aria-current] > .number {
    --outline: var(--mark);
  }
  .line > .note {
    flex: 0 1000 auto;
    min-width: 0;
    overflow: clip;
    text-indent: 1em;
    color: var(--muted);
    font-family: var(--sans);
    font-style: italic;
    user-select: none;
  }
  @container stepper (max-width: 24em) {
    .listing {
      font-size: 0.8em;
    }
  }
</style>
