<!-- @component The whole of /play/: a game beside all of its settings. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import Game from './Game.svelte';
  import { Match } from './match.svelte';
  import { SETTINGS, type GameValues } from './options';
  import { prepareGame } from './panels.svelte';
  import SetUp from './SetUp.svelte';

  let { values }: { values: GameValues } = $props();
  const match = new Match(untrack(() => values));
  // A panel that came later would push the set-up down. Game reports one that fails to come.
  const prepared = untrack(() => prepareGame(values)).catch(() => {});
</script>

<div class="playground ui">
  <div><Game {match} /></div>
  {#await prepared then}
    <div class="settings">
      <h2>Set-up</h2>
      <SetUp {match} settings={SETTINGS} />
    </div>
  {/await}
</div>

<style>
  .playground {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 2em 4em;
    font-size: 1rem;
  }
  h2 {
    margin-top: 0;
  }
  @media (min-width: 60rem) {
    .playground {
      grid-template-columns: minmax(0, 1fr) 22rem;
    }
  }
</style>
