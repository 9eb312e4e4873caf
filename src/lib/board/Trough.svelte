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
  {#if reachable < filled}<span style:--from="0%"></span>{/if}
  <span class="reachable" style:--from={from(reachable)}></span>
  {#if chosen}<span class="chosen player-{mover}" style:--from={from(chosen)}></span>{/if}
</span>

<style>
  .trough {
    position: relative;
    grid-column: 1 / -1;
    height: 60px;
    margin-bottom: 0.4em;
    border-radius: var(--radius);
    background: var(--sunken);
    overflow: hidden;
    print-color-adjust: exact;
  }
  .trough > span {
    --glass: light-dark(#7d8697, #737c8e);
    --shine: radial-gradient(circle at 40% 38%, #fffa, #fff0 20%);
    --shade: color-mix(in srgb, var(--glass) 70%, #000);
    --bead: radial-gradient(circle, var(--glass) 25%, var(--shade) 45%, #0000 52%);
    position: absolute;
    inset: 0;
    background:
      var(--shine) 0 0 / 15px 15px,
      var(--shine) 7.5px 7.5px / 15px 15px,
      var(--bead) 0 0 / 15px 15px,
      var(--bead) 7.5px 7.5px / 15px 15px,
      var(--sunken);
    clip-path: inset(0 var(--end) 0 var(--from));
    pointer-events: none;
  }
  .trough > .reachable {
    --glass: light-dark(#2f6fe0, #4f8cf5);
  }
  .trough > .chosen {
    --glass: currentColor;
  }
</style>
