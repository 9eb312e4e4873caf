<!-- @component A block of marbles that look alike, as one tiled element. `--row` of them, each `--side` high, fill a row. -->
<script lang="ts">
  interface Props {
    count?: number;
    /** How many marbles go if the first of these does. */
    take?: number;
    /**
     * Any of `reachable`, `chosen` and `lit`, or else of `gone` and `leaving`;
     * and `player-1` or `player-2` for whoever takes them.
     */
    look: string;
  }

  let { count = 1, take, look }: Props = $props();
</script>

<span class="sockets {look}" style:--count={count} data-count={count} data-take={take}></span>

<style>
  .sockets {
    --across: min(var(--count), var(--row, 1));
    --down: calc(var(--count) / var(--across));
    /* Positioning would make each a layer, and hundreds of those paint slowly. */
    display: grid;
    grid-column: span var(--across);
    width: 100%;
    height: calc(var(--down) * var(--side));
    aspect-ratio: var(--across) / var(--down);
    print-color-adjust: exact;
  }
  /* The glass is `currentColor`: a variable would have these gradients parsed again on each move. */
  .sockets::after {
    content: '';
    color: light-dark(#7d8697, #737c8e);
    background-image:
      radial-gradient(22% 22% at 37% 32%, #fffd 17%, #fff4 48%, #fff0),
      radial-gradient(24% 15% at 57% 74%, #fff4, #fff0),
      radial-gradient(
        43% 43%,
        currentColor 45%,
        color-mix(in srgb, currentColor 72%, #000) calc(100% - 0.6px),
        #0000 calc(100% + 0.4px)
      ),
      radial-gradient(46% 46% at 50% 53%, #0005 82%, #0000);
    pointer-events: none;
  }
  .sockets,
  .sockets::after {
    background-size: calc(100% / var(--across)) calc(100% / var(--down));
  }
  .reachable {
    cursor: pointer;
  }
  .reachable::after {
    color: light-dark(#2f6fe0, #4f8cf5);
  }
  .lit {
    background-image: radial-gradient(closest-side, var(--ink) calc(100% - 0.7px), #0000);
  }
  /* Marbles that move are drawn over the rest, so that those need not be painted again. */
  :is(.chosen, .leaving)::after {
    color: inherit;
    z-index: 1;
  }
  .chosen::after {
    translate: 0 calc(-18% / var(--down));
    transition: translate 0.15s;
  }
  .gone {
    background-image: radial-gradient(
      7% 7%,
      var(--line) calc(100% - 0.5px),
      #0000 calc(100% + 0.5px)
    );
  }
  .gone:is(:global(.player-1, .player-2)) {
    background-image: radial-gradient(
      32% 32%,
      #0000 calc(100% - 1.6px),
      currentColor calc(100% - 0.9px) calc(100% - 0.5px),
      #0000 calc(100% + 0.2px)
    );
  }
  .gone:not(.leaving)::after {
    content: none;
  }
  .leaving::after {
    opacity: 0;
    animation: leave 0.5s;
  }
  @keyframes leave {
    from {
      translate: 0 calc(-18% / var(--down));
      opacity: 1;
    }
    to {
      translate: 0 calc(-130% / var(--down));
    }
  }
</style>
