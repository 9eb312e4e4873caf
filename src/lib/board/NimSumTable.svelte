<!-- @component Values in binary, one to a row, added without carrying. -->
<script lang="ts">
  import { hasBit, placesFor, toBinary } from '$lib/engine/binary';
  import type { Heaps } from '$lib/engine/position';
  import { nimSum } from '$lib/engine/solve';
  import { formatNumber } from '$lib/engine/words';
  import { afterPaint } from '$lib/ui/after-paint.svelte';
  import { whenLive } from '$lib/ui/live.svelte';

  interface Props {
    values: readonly number[];
    /** The values after the move being previewed. */
    after?: readonly number[];
    /** The heaps, where the values are their Grundy values and not their sizes. */
    heaps?: Heaps;
    /** Keeps enough columns for this value, so that the table does not shrink during a game. */
    roomFor?: number;
    onpoint?: (bit: { heap: number; place: number } | undefined) => void;
  }

  let { onpoint, ...given }: Props = $props();
  const drawn = afterPaint(() => ({ ...given }));
  const { values, heaps, roomFor = 0 } = $derived(drawn.current);
  const after = $derived(drawn.current.after ?? values);
  const live = whenLive();
  // Most moves keep the same columns, and then the rows need not be built again.
  const highest = $derived(placesFor([roomFor, ...values, ...after])[0]);
  const places = $derived(placesFor([highest]));
  const sum = $derived(nimSum(values));
  const sumAfter = $derived(nimSum(after));
  let table: HTMLElement;

  /** The cells of a row's digits. As markup, since a table may have 1,600 and blocks are slow to make. */
  function cellsOf(now: number, next: number, withParity = false): string {
    return places
      .map((place) => {
        const isSet = hasBit(next, place);
        const digit = hasBit(now, place) === isSet ? +isSet : `<ins>${+isSet}</ins>`;
        const parity = withParity ? `<small>${isSet ? 'odd' : 'even'}</small>` : '';
        return `<td class="${isSet ? 'one' : 'muted'}">${digit}${parity}</td>`;
      })
      .join('');
  }

  function point({ target }: PointerEvent): void {
    const cell = (target as Element).closest('td');
    const place = cell && places[cell.cellIndex - 1];
    const row = cell?.closest('tr');
    if (place && row) onpoint?.({ heap: row.sectionRowIndex, place });
  }
</script>

<!-- eslint-disable svelte/no-at-html-tags -- The markup holds only binary digits. -->
<!-- A finger cannot rest on a bit, so a tapped one stays pointed at until a tap elsewhere. -->
<svelte:document
  onpointerdown={({ target }) => table.contains(target as Node) || onpoint?.(undefined)}
/>

{#snippet total(now: number, next: number)}
  <td class="total">
    {formatNumber(now)}
    {#if next !== now}→ <ins>{formatNumber(next)}</ins>{/if}
  </td>
{/snippet}

<!-- svelte-ignore a11y_no_noninteractive_tabindex -->
<div
  class={['scroller', { long: values.length > 8 }]}
  style:--rows={values.length}
  tabindex="0"
  role="group"
  aria-label="Nim-sum table"
>
  <table
    data-testid="nim-sum"
    data-value={live.now ? nimSum(given.values) : undefined}
    class={{ dense: places.length > 10 }}
    bind:this={table}
    onpointerleave={({ pointerType }) => pointerType !== 'touch' && onpoint?.(undefined)}
  >
    <colgroup>
      <col />
      {#each places as place (place)}<col class={{ odd: hasBit(sumAfter, place) }} />{/each}
    </colgroup>
    <thead>
      <tr>
        <td></td>
        {#each places as place (place)}
          <th scope="col">
            {#if place < (places.length > 10 ? 100 : 1000)}{place}{:else}2<sup>
                {toBinary(place).length - 1}
              </sup>{/if}
          </th>
        {/each}
        <th scope="col" class="total">{heaps ? 'Value' : 'Size'}</th>
      </tr>
    </thead>
    <tbody onpointerover={point}>
      {#each values as value, heap (heap)}
        {const next = $derived(after[heap])}
        <tr>
          <th scope="row">
            {values.length > 1 ? `Heap ${heap + 1}` : 'Pile'}
            {#if heaps}({formatNumber(heaps[heap])}){/if}
          </th>
          {@html cellsOf(value, next)}
          {@render total(value, next)}
        </tr>
      {/each}
    </tbody>
    <tfoot>
      <tr class="sum">
        <th scope="row">Nim-sum</th>
        {@html cellsOf(sum, sumAfter, true)}
        {@render total(sum, sumAfter)}
      </tr>
    </tfoot>
  </table>
</div>

<style>
  .scroller {
    contain: content;
  }
  /* It lies far below its board, and is laid out only when it comes near the screen. */
  .long {
    content-visibility: auto;
    contain-intrinsic-height: auto calc((var(--rows) + 2.5) * (1lh + 0.3em));
  }
  table {
    white-space: nowrap;
  }
  table :global {
    th,
    td {
      min-width: 2.3em;
      padding: 0.15em 0.2em;
      text-align: center;
      vertical-align: baseline;
    }
    small {
      display: block;
      color: var(--muted);
      font-size: 0.72em;
      font-weight: 400;
    }
    .one small {
      color: var(--ink);
      font-weight: 600;
    }
    ins {
      color: var(--accent);
      font-weight: 600;
    }
  }
  .dense :global {
    th,
    td {
      min-width: 1.5em;
      padding-inline: 0;
    }
    .muted small {
      display: none;
    }
  }
  th {
    color: var(--muted);
    font-weight: 400;
  }
  thead th {
    border: 0;
    font-size: 0.8em;
  }
  table th[scope='row'] {
    position: sticky;
    left: 0;
    padding-inline: 0 0.7em;
    background: var(--paper);
    text-align: left;
  }
  table .total {
    min-width: 4.5em;
    padding-left: 0.7em;
    text-align: left;
  }
  col.odd {
    background: var(--odd-wash);
  }
  .sum > :global(*) {
    border-top: 1px solid var(--ink);
  }
  .sum :global(td) {
    font-weight: 600;
  }
</style>
