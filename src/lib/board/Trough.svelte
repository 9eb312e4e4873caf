<!-- @component Too many marbles to draw one by one. Its filled length is to scale. -->
<script lang="ts">
  import type { Player } from '$lib/engine/game';

  interface Props {
    /** Each as a share of the trough's whole length. */
    filled: number;
    reachable: number;
    chosen: number;
    mover: Player;
  }

  let { filled, reachable, chosen, mover }: Props = $props();

  const from = (share: number): string => `${100 * (filled - share)}%`;
</script>

<span class="trough" data-trough style:--end="{100 * (1 - filled)}%">
  {#if reachable < filled}<span class="rest" style:--from="0%"></span>{/if}
  <span class="reachable" style:--from={from(reachable)}></span>
  {#if chosen}<span class="chosen player-{mover}" style:--from={from(chosen)}></span>{/if}
</span>

<style>
  .trough {
    position: relative;
    grid-column: 1 / -1;
    margin-bottom: 0.4em;
    border-radius: var(--radius);
    background: var(--sunken);
    overflow: hidden;
    print-color-adjust: exact;
  }
  .trough > span {
    position: absolute;
    inset: 0;
    /* Written out, because variables would have the gradients parsed again on each move. */
    background-image:
      radial-gradient(circle at 40% 38%, #fffa, #fff0 20%),
      radial-gradient(circle at 40% 38%, #fffa, #fff0 20%),
      radial-gradient(
        circle,
        currentColor 25%,
        color-mix(in srgb, currentColor 70%, #000) 45%,
        #0000 52%
      ),
      radial-gradient(
        circle,
        currentColor 25%,
        color-mix(in srgb, currentColor 70%, #000) 45%,
        #0000 52%
      );
    background-position:
      0 0,
      7.5px 7.5px;
    background-size: 15px 15px;
    background-color: var(--sunken);
    clip-path: inset(0 var(--end) 0 var(--from));
    pointer-events: none;
  }
  .rest {
    color: light-dark(#7d8697, #737c8e);
  }
  .reachable {
    color: light-dark(#2f6fe0, #4f8cf5);
  }
</style>
