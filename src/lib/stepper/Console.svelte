<!-- @component What a program has printed and been told, and the field for its next input. -->
<script lang="ts">
  import type { ConsoleText } from '$lib/python/step';
  import { splitConsole } from './console-text';
  import { keepAtEnd } from './scroll.svelte';

  interface Props {
    runs: ConsoleText[];
    /** Given while the program waits for an answer. */
    onanswer?: (text: string) => void;
  }

  let { runs, onanswer }: Props = $props();
  const { old, recent } = $derived(splitConsole(runs));
  const prompt = $derived(runs.at(-1)?.text.slice(-200).trim().split('\n').at(-1));
  let field = $state<HTMLInputElement>();

  function onkeydown(event: KeyboardEvent): void {
    if (event.key !== 'Enter' || event.isComposing || !field) return;
    const text = field.value;
    field.value = '';
    onanswer?.(text);
  }
</script>

<!-- svelte-ignore a11y_no_noninteractive_tabindex, a11y_no_noninteractive_element_interactions, a11y_click_events_have_key_events -->
<div
  class="console"
  data-testid="console"
  role="group"
  aria-label="Console"
  tabindex="0"
  onclick={() => getSelection()?.isCollapsed && field?.focus()}
  {@attach keepAtEnd(() => runs)}
>
  {#each old as block, index (index)}<div>
      {block}
    </div>{/each}{#each recent as run, index (index)}<span class={run.kind}>
      {run.text}
    </span>{/each}{#if onanswer}<input
      bind:this={field}
      data-testid="console-input"
      aria-label={prompt || 'Input'}
      placeholder="type, then Enter"
      autocomplete="off"
      autocapitalize="off"
      spellcheck="false"
      enterkeyhint="send"
      {onkeydown}
    />{/if}
</div>

<style>
  .console {
    flex: 1 0 var(--console-height, 9.5em);
    min-height: 0;
    padding: 0.5em 0.8em;
    overflow: hidden auto;
    contain: strict;
    border: 1px solid var(--line);
    border-radius: var(--radius);
    background: var(--raised);
    font: 0.87em / 1.55 var(--mono);
    white-space: pre-wrap;
    overflow-wrap: anywhere;
    scrollbar-width: thin;
  }
  /* Unseen lines in both weights: a font's first use is slow, and should not fall in a step. */
  .console::before,
  .console::after {
    content: '0';
    position: absolute;
    top: 0;
    visibility: hidden;
  }
  .console::after {
    font-weight: 700;
  }
  .console > div {
    content-visibility: auto;
    contain-intrinsic-height: auto 100lh;
  }
  .input {
    color: var(--accent);
    font-weight: 700;
  }
  .error {
    font-style: italic;
  }
  .console input {
    width: 17ch;
    min-height: 1.75rem;
    padding: 0 0.3em;
    border-color: var(--accent);
    box-sizing: content-box;
    outline-offset: 0;
  }
</style>
