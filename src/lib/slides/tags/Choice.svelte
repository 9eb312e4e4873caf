<!-- @component One answer to a class question, with its show of hands. -->
<script lang="ts">
  import { untrack, type Snippet } from 'svelte';
  import { getPoll } from '../poll';
  import { getShow } from '../show.svelte';

  interface Props {
    value: unknown;
    label?: string;
    right?: boolean;
    children?: Snippet;
  }

  let { value, label, right = false, children }: Props = $props();
  const show = getShow();
  const poll = getPoll();
  const { key, letter } = untrack(() => poll.enter(String(value), right));

  const hands = $derived(show.marks[key] ?? '');
  const isMarked = $derived(right && poll.isRevealed);
  const isExplained = $derived(
    poll.isRevealed && (poll.explained ? poll.explained === key : right),
  );

  function count({ currentTarget: field }: { currentTarget: HTMLInputElement }): void {
    field.value = field.value.replace(/\D/g, '');
    show.mark(key, field.value);
  }
</script>

<div class={['choice', { isMarked }]} style:--share="{(100 * Number(hands)) / (poll.total || 1)}%">
  <button
    aria-disabled={!poll.isRevealed}
    onclick={() => poll.isRevealed && (poll.explained = key)}
  >
    <b>{letter}</b>
    {label ?? String(value)}
    <b>{isMarked ? '✓' : ''}</b>
  </button>
  {#if show.view !== 'read'}
    <input
      data-hands
      aria-label="Hands for {letter}"
      inputmode="numeric"
      maxlength="3"
      autocomplete="off"
      placeholder="hands"
      value={hands}
      oninput={count}
    />
  {/if}
</div>
<div class={['feedback', { isExplained, right }]}>
  <b>{right ? `${letter} is right.` : `Not ${letter}.`}</b>
  {@render children?.()}
</div>

<style>
  .choice {
    display: flex;
    align-items: center;
    margin-bottom: 0.3em;
    border: 1px solid var(--outline);
    border-radius: var(--radius);
    background: linear-gradient(
      to right,
      color-mix(in srgb, var(--accent) 22%, var(--paper)) var(--share),
      var(--raised) 0
    );
  }
  .isMarked {
    border-color: var(--ink);
    box-shadow: 0 0 0 2px var(--ink);
  }
  .choice button {
    display: flex;
    flex: 1;
    gap: 0.4em;
    align-items: center;
    padding: 0.1em 0.4em;
    border: 0;
    background: none;
    color: inherit;
    font-weight: 400;
    line-height: 1.15;
    text-align: left;
    opacity: 1;
  }
  button b {
    flex: 0 0 1em;
    font-family: var(--sans);
  }
  .choice input {
    width: 3.6rem;
    padding: 0 0.4rem;
    border: 0;
    background: none;
    font-family: var(--sans);
    font-weight: 600;
    text-align: right;
  }
  input::placeholder {
    color: var(--muted);
    font-size: 0.85rem;
    font-weight: 400;
  }
  /* All feedback shares one cell, so that revealing it moves nothing. */
  .feedback {
    grid-row: -1;
    font-size: 0.9em;
  }
  b + :global(p) {
    display: inline;
  }
  @media screen and (scripting: enabled) {
    .feedback:not(.isExplained) {
      visibility: hidden;
    }
  }
  @media print, (scripting: none) {
    .feedback:not(.right),
    input {
      display: none;
    }
  }
</style>
