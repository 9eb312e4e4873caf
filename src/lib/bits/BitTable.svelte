<!-- @component The binary table as a workbench: one heap's bits may be changed. -->
<script lang="ts">
  import { hasBit, placesFor } from '$lib/engine/binary';
  import type { Heaps } from '$lib/engine/position';
  import { nimSum } from '$lib/engine/solve';
  import Bit from './Bit.svelte';

  interface Props {
    heaps: Heaps;
    /** The heaps with the change made. */
    after?: Heaps;
    /** The column to outline, and the heaps whose bits in it are ringed. */
    column?: number;
    ringed?: readonly number[];
    onflip?: (heap: number, place: number) => void;
  }

  let { heaps, after = heaps, column, ringed = [], onflip }: Props = $props();
  const places = $derived(placesFor([4, ...heaps, ...after]));
  const sum = $derived(nimSum(after));
  const look = (place: number): object => ({ odd: hasBit(sum, place), column: place === column });
</script>

<table style:max-width="{8 + places.length * 5}em">
  <thead>
    <tr>
      <th scope="col" class="heap">Heap</th>
      {#each places as place (place)}<th scope="col" class={[look(place)]}>{place}s</th>{/each}
      <th scope="col" class="size">Size</th>
    </tr>
  </thead>
  <tbody>
    {#each heaps as size, heap (heap)}
      <tr>
        <th scope="row">{heap + 1}</th>
        {#each places as place (place)}
          {const is = $derived(hasBit(after[heap], place))}
          <td class={[look(place)]}>
            {#if onflip}
              <button
                aria-label="Heap {heap + 1}, {place}s column: {+is}"
                onclick={() => onflip(heap, place)}
              >
                <Bit {place} was={hasBit(size, place)} {is} />
              </button>
            {:else}
              <div class={{ ringed: place === column && ringed.includes(heap) }}>
                <Bit {place} was={hasBit(size, place)} {is} />
              </div>
            {/if}
          </td>
        {/each}
        <td class="size">
          {size}
          {#if after[heap] !== size}<b>→&nbsp;{after[heap]}</b>{/if}
        </td>
      </tr>
    {/each}
  </tbody>
  <tfoot>
    <tr>
      <th scope="row">Nim-sum</th>
      {#each places as place (place)}
        <td class={[look(place)]}>
          <b>{+hasBit(sum, place)}</b>
          <small>{hasBit(sum, place) ? 'odd' : 'even'}</small>
        </td>
      {/each}
      <td><b>{sum}</b></td>
    </tr>
  </tfoot>
</table>

<style>
  table {
    width: 100%;
    table-layout: fixed;
    font-size: clamp(1em, 2vw, 1.25em);
  }
  th,
  td {
    padding: 2px;
    text-align: center;
  }
  th {
    color: var(--muted);
    font-size: 0.85em;
    font-weight: 400;
  }
  .heap {
    width: 3.2em;
  }
  th.size {
    width: 5.3em;
  }
  tbody .size b {
    color: var(--accent);
    white-space: nowrap;
  }
  button,
  div {
    width: 100%;
    min-width: 0;
    padding: 0.2em 0;
    border-radius: var(--radius);
  }
  .ringed {
    background: var(--raised);
    box-shadow: inset 0 0 0 2px var(--accent);
  }
  .odd {
    background: var(--odd-wash);
  }
  .column {
    box-shadow:
      inset 2px 0 var(--ink),
      inset -2px 0 var(--ink);
  }
  tfoot td {
    vertical-align: top;
  }
  tfoot tr {
    border-top: 1px solid var(--ink);
    line-height: 1.25;
  }
  small {
    display: block;
  }
</style>
