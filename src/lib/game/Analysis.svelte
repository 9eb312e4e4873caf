<script lang="ts">
  import NimSumTable from '$lib/board/NimSumTable.svelte';
  import { hasBit } from '$lib/engine/binary';
  import { makeHeaps } from '$lib/engine/notation';
  import { heapsAfter, play, type Move } from '$lib/engine/position';
  import type { Span } from '$lib/engine/rule';
  import { grundyValues, verdict, winningTakes } from '$lib/engine/solve';
  import { formatHeaps, formatMove, formatNumber } from '$lib/engine/words';
  import { afterPaint } from '$lib/ui/after-paint.svelte';
  import { whenLive } from '$lib/ui/live.svelte';
  import VerdictWord from '$lib/ui/VerdictWord.svelte';
  import { MOST_HEAPS_LISTED, nameOf } from './commentary';
  import { explainTable } from './explanation';
  import type { Match } from './match.svelte';

  interface Props {
    match: Match;
    preview: Move | undefined;
    onsuggest: (move: Move | undefined) => void;
    onlight: (marbles: (Span | undefined)[]) => void;
  }

  const MOST_BUTTONS = 40;
  /** `data-moves` is whole or absent. Writing more heap sizes than this would stall the page. */
  const MOST_SIZES_WRITTEN = 1_000_000;

  let { match, preview, onsuggest, onlight }: Props = $props();
  let panel: HTMLElement;
  const live = whenLive();
  const { position } = $derived(match);
  const { heaps, rule } = $derived(position);
  const values = $derived(grundyValues(position));
  const outcome = $derived(verdict(position));
  const takes = $derived(winningTakes(position));
  const count = $derived(takes.reduce((count, { length }) => count + length, 0));
  const isPlainNim = $derived(rule.family.kind === 'any');

  const isMany = $derived(heaps.length > MOST_HEAPS_LISTED);
  const offer = $derived(
    firstMoves(MOST_BUTTONS).map((move) => {
      const result = isMany ? '' : ` → ${formatHeaps(heapsAfter(heaps, move))}`;
      return { move, label: `Take ${formatMove(heaps, move)}${result}` };
    }),
  );
  // Many heaps can have dozens of winning moves, which are too many for the move's own frame.
  const lateOffer = afterPaint(() => offer);

  function firstMoves(most: number): Move[] {
    return takes
      .flatMap((amounts, heap) => amounts.slice(0, most).map((take) => ({ heap, take })))
      .slice(0, most);
  }

  function take(move: Move): void {
    // The button is about to go, and the focus would go with it.
    if (!match.move(move)) panel.focus({ preventScroll: true });
  }

  /** A heap's marbles stand in its binary groups, the largest first. */
  function light(bit: { heap: number; place: number } | undefined): void {
    onlight(
      heaps.map((size, heap) => {
        if (!isPlainNim || heap !== bit?.heap || !hasBit(size, bit.place)) return undefined;
        const to = size - (size % bit.place);
        return { from: to - bit.place + 1, to };
      }),
    );
  }
</script>

<div role="group" aria-label="Analysis" tabindex="-1" bind:this={panel}>
  {#if !match.winner}
    <div
      data-testid="verdict"
      data-mover={live.now ? outcome : undefined}
      data-moves={live.now && count * heaps.length <= MOST_SIZES_WRITTEN
        ? firstMoves(count)
            .map((move) => makeHeaps(heapsAfter(heaps, move)))
            .join(';')
        : undefined}
    >
      <p>
        This position is <VerdictWord verdict={outcome} /> for
        {nameOf(match, match.mover).replace(/^[TY]/, (letter) => letter.toLowerCase())}.
        {#if count === 0}
          Every move hands over a winning position.
        {:else if count === 1}
          One move wins:
        {:else}
          There are {formatNumber(count)} winning moves{count > MOST_BUTTONS ? ', among them' : ''}:
        {/if}
      </p>
      <div class={['row moves', { many: isMany }]}>
        {#each isMany ? lateOffer.current : offer as { move, label }, index (index)}
          <button
            aria-disabled={match.awaitsComputer}
            onpointerover={() => onsuggest(move)}
            onpointerout={() => onsuggest(undefined)}
            onfocusin={() => onsuggest(move)}
            onfocusout={() => onsuggest(undefined)}
            onclick={() => take(move)}
          >
            {label}
          </button>
        {/each}
      </div>
    </div>
  {/if}

  <NimSumTable
    {values}
    after={preview && grundyValues(play(position, preview))}
    heaps={isPlainNim ? undefined : heaps}
    roomFor={Math.max(...grundyValues(match.start))}
    onpoint={light}
  />

  <p class="muted">
    {#if !isPlainNim}
      A heap’s value is its Grundy value: the size of the plain Nim heap that it plays like.
    {/if}
    {explainTable(position)}
  </p>
</div>

<style>
  .moves {
    min-height: var(--target);
    max-height: 12em;
    margin-bottom: 0.6em;
    padding: 4px;
    margin-inline: -4px;
    overflow-y: auto;
  }
  /* Their number swings from move to move, and the table below must not jump with it. */
  .many {
    align-content: start;
    /* Half a row shows that there are more. */
    height: calc(3.5 * (var(--target) + 0.5em));
    max-height: none;
  }
  .muted {
    font-size: 0.9em;
  }
</style>
