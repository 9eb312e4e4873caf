<!-- @component Draws heaps, is told the legal moves, and reports the chosen one. -->
<script lang="ts">
  import type { Player } from '$lib/engine/game';
  import { parseInteger } from '$lib/engine/notation';
  import type { Heaps, Move } from '$lib/engine/position';
  import { spansInclude, type Rule, type Span } from '$lib/engine/rule';
  import { formatNumber } from '$lib/engine/words';
  import Alert from '$lib/ui/Alert.svelte';
  import { whenLive } from '$lib/ui/live.svelte';
  import type { Snippet } from 'svelte';
  import Heap from './Heap.svelte';
  import HeapControl from './HeapControl.svelte';
  import { columnsFor } from './sizing';
  import TakeForm from './TakeForm.svelte';

  interface Props {
    heaps: Heaps;
    /** The heaps when the game began. */
    start?: Heaps;
    /** The rule and who wins, which every board states. */
    rules: string;
    /** Tells the amounts that may be taken from a heap. Without it, none may. */
    legal?: Pick<Rule, 'takes'>;
    mover?: Player;
    winner?: Player;
    lastMove?: Move & { by: Player };
    /** A move to preview while the reader has none in hand. */
    suggested?: Move;
    /** Marbles to ring in each heap. */
    lit?: readonly (Span | undefined)[];
    /** Plays the move, or says why not. Without it the board is only a picture. */
    onmove?: (move: Move) => string | undefined;
    onpreview?: (move: Move | undefined) => void;
    /** Stands between the marbles and the typed move. Told the amount that a second tap would take. */
    children?: Snippet<[tapped: number | undefined]>;
  }

  let {
    heaps,
    start = heaps,
    rules,
    legal,
    mover = 1,
    winner,
    lastMove,
    suggested,
    lit = [],
    onmove,
    onpreview,
    children,
  }: Props = $props();

  const HEAPS_IN_VIEW = 8;

  const live = whenLive();
  const largest = $derived(Math.max(...start, ...heaps));
  const columns = $derived(columnsFor(largest, Boolean(onmove)));
  const sizes = $derived(heaps.join(','));
  const takesFrom = (size = 0): readonly Span[] => legal?.takes(size) ?? [];

  let selected = $state(0);
  let typed = $state('');
  // These belong to one position, and are dropped with it.
  let pointed = $derived<Move | undefined>(void sizes);
  let tapped = $derived<number | undefined>(void sizes);
  let refusal = $derived<string | undefined>(void sizes);

  const heap = $derived(selected < heaps.length ? selected : 0);
  const amount = $derived(parseInteger(typed));
  const picked = $derived(amount.ok ? { heap, take: amount.value } : undefined);
  const preview = $derived(
    [pointed, picked, suggested].find(
      (move) => move && spansInclude(takesFrom(heaps[move.heap]), move.take),
    ),
  );

  $effect(() => onpreview?.(preview));

  function take(move: Move): void {
    refusal = onmove?.(move);
    if (!refusal) typed = '';
  }

  function pick(move: Move, byTouch = false): void {
    tapped = byTouch ? move.take : undefined;
    selected = move.heap;
    typed = String(move.take);
    pointed = refusal = undefined;
  }

  function submit(): void {
    if (amount.ok) take({ heap, take: amount.value });
    else refusal = amount.error;
  }
</script>

<div
  class="board"
  data-testid="board"
  data-heaps={live.now ? sizes : undefined}
  data-winner={live.now ? winner : undefined}
  style:--columns={columns.wide}
  style:--narrow-columns={columns.narrow}
  style:--marble={heaps.length > 4 ? '1.9em' : '2.6em'}
>
  <p class="muted">{rules}</p>
  <div
    class={[
      'heaps',
      {
        stacked: largest >= (heaps.length > 1 ? 1000 : 10),
        wrapped: heaps.length > 1 && largest > columns.wide,
      },
    ]}
  >
    {#each heaps as size, index (index)}
      {const name = $derived(heaps.length > 1 ? `Heap ${index + 1}` : 'Pile')}
      {const chosen = $derived(preview?.heap === index ? preview.take : 0)}
      {const takes = $derived(takesFrom(size))}
      {#snippet drawn()}
        <Heap
          {size}
          {chosen}
          {mover}
          start={start[index] ?? size}
          scale={largest}
          {columns}
          {takes}
          lit={lit[index]}
          taken={lastMove?.heap === index ? { count: lastMove.take, by: lastMove.by } : undefined}
          isFar={index >= HEAPS_IN_VIEW}
        />
      {/snippet}
      <div class="count">
        <span class="muted">{name}</span>
        <span>
          <b>{formatNumber(size)}</b>
          <span class={chosen ? `player-${mover}` : ''}>
            {chosen ? `→\u00a0${formatNumber(size - chosen)}` : ''}
          </span>
        </span>
      </div>
      {#if onmove}
        <HeapControl
          {name}
          {size}
          scale={largest}
          {takes}
          picked={picked?.heap === index ? picked.take : 0}
          onpoint={(count) => (pointed = count ? { heap: index, take: count } : undefined)}
          onpick={(count, byTouch) => pick({ heap: index, take: count }, byTouch)}
          ontake={(count) => take({ heap: index, take: count })}
        >
          {@render drawn()}
        </HeapControl>
      {:else}
        {@render drawn()}
      {/if}
    {/each}
  </div>
  {@render children?.(tapped === preview?.take ? tapped : undefined)}
  {#if onmove}
    <TakeForm
      count={heaps.length}
      takes={takesFrom(heaps[heap])}
      bind:heap={() => heap, (next) => (selected = next)}
      bind:typed
      onsubmit={submit}
    />
    <Alert message={refusal} />
  {/if}
</div>

<style>
  .board {
    container-type: inline-size;
  }
  p {
    margin: 0;
  }
  .heaps {
    --heap-width: calc(100cqw - 5.3em);
    display: grid;
    grid-template-columns: minmax(0, 1fr) var(--heap-width);
    gap: 0.35em 0.4em;
    align-items: center;
    margin-block: 0.9em;
    /* As a layer, the marbles are painted again only when they change. */
    isolation: isolate;
  }
  .count {
    display: grid;
    line-height: 1.15;
    white-space: nowrap;
  }
  .count .muted {
    font-size: 0.8em;
  }
  b {
    font-size: 1.2em;
  }
  /* Heaps of several rows would run together. */
  .wrapped {
    row-gap: 1.3em;
  }
  .stacked {
    --heap-width: 100cqw;
    grid-template-columns: minmax(0, 1fr);
  }
  .stacked .count {
    display: flex;
    flex-wrap: wrap;
    gap: 0 0.6em;
    align-items: baseline;
    white-space: normal;
  }
</style>
