<script lang="ts">
  interface Props {
    /** How many marbles go if this one does; 0 once it has gone itself. */
    take: number;
    /** Any of `reachable`, `chosen`, `lit` and `moving`, and `player-1` or `player-2` for whoever takes it. */
    look: string;
  }

  let { take, look }: Props = $props();
</script>

<span class="socket {look}{take < 1 ? ' gone' : ''}" data-take={take < 1 ? undefined : take}></span>

<style>
  .socket {
    --glass: light-dark(#7d8697, #737c8e);
    /* Positioning would make each marble a layer, and hundreds of those paint slowly. */
    display: grid;
    aspect-ratio: 1;
    print-color-adjust: exact;
  }
  .gone::before,
  .socket::after {
    content: '';
    grid-area: 1 / 1;
    margin: 7%;
    border-radius: 50%;
    pointer-events: none;
  }
  .gone::before {
    margin: 43%;
    background: var(--line);
  }
  .gone:is(:global(.player-1, .player-2))::before {
    margin: 16%;
    border: 1.5px dashed currentColor;
    background: none;
  }
  .socket::after {
    background:
      radial-gradient(circle at 33% 27%, #fffd 0 5%, #fff4 16%, #fff0 42%),
      radial-gradient(circle at 62% 84%, #fff5, #fff0 32%),
      radial-gradient(circle at 42% 38%, #0000 40%, #0007), var(--glass);
    box-shadow: 0 1px 2px #0005;
  }
  .moving::after {
    transition:
      translate 0.15s,
      opacity 0.15s;
  }
  .reachable {
    --glass: light-dark(#2f6fe0, #4f8cf5);
    cursor: pointer;
  }
  .lit::after {
    outline: 2px solid var(--ink);
    outline-offset: 1px;
  }
  /* A marble that moves is drawn over the rest, so that they need not be painted again. */
  :is(.chosen, .gone)::after {
    --glass: currentColor;
    z-index: 1;
  }
  .chosen::after {
    translate: 0 -18%;
  }
  .gone::after {
    translate: 0 -130%;
    opacity: 0;
    transition-duration: 0.5s;
  }
  .gone:not(.moving)::after {
    content: none;
  }
</style>
