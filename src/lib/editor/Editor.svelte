<!--
@component A Python editor. It is light to import: CodeMirror is fetched when it is first drawn.
It grows with its text, unless `--editor-height` is set.
-->
<script lang="ts">
  import Alert from '$lib/ui/Alert.svelte';
  import { onMount } from 'svelte';
  import type { PythonView } from './view';

  interface Props {
    text: string;
    label?: string;
    /** Marked until the text is next edited. Counted from 1. */
    errorLine?: number;
    /** The line about to run, marked likewise. */
    stepLine?: number;
    autofocus?: boolean;
    /** Called on Ctrl+Enter or ⌘+Enter. */
    onrun?: () => void;
    /** Given while a click on a line's number runs to that line. */
    online?: (line: number) => void;
  }

  let {
    text = $bindable(),
    label = 'Python code',
    errorLine,
    stepLine,
    autofocus,
    onrun,
    online,
  }: Props = $props();
  const id = $props.id();
  let parent: HTMLElement;
  let view = $state.raw<PythonView>();
  let problem = $state<string>();

  onMount(() => {
    let isGone = false;
    import('./view').then(
      async ({ PythonView }) => {
        if (isGone) return;
        view = await PythonView.open(parent, {
          text,
          label,
          describedBy: id,
          onedit: (edited) => (text = edited),
          onrun: () => onrun?.(),
          online: (line) => online?.(line),
        });
        if (isGone) view.destroy();
        else if (autofocus) view.focus();
      },
      () => (problem = 'The editor could not be fetched. Check your connection and reload.'),
    );
    return () => {
      isGone = true;
      view?.destroy();
    };
  });

  export function focus(): void {
    view?.focus();
  }

  $effect(() => view?.show(text));
  $effect(() => {
    const line = errorLine ?? stepLine;
    const mark = line ? ({ line, kind: errorLine ? 'error' : 'step' } as const) : undefined;
    const shown = view;
    // Marking measures the page, so it waits until the rest of the step is in place.
    const frame = requestAnimationFrame(() => shown?.mark(mark));
    return () => cancelAnimationFrame(frame);
  });
</script>

<div class="editor">
  <div class={['text', { pointable: online }]} bind:this={parent}></div>
  {#if !view}<pre aria-busy="true">{text}</pre>{/if}
  <p {id} class="ui muted">
    Tab indents. To leave, press Esc, then Tab.{onrun ? ' Ctrl+Enter runs.' : ''}
  </p>
</div>
<Alert message={problem} />

<style>
  .editor {
    display: grid;
    grid-template: minmax(0, 1fr) auto / minmax(0, 1fr);
    height: var(--editor-height, auto);
    overflow: hidden;
    border: 1px solid var(--outline);
    border-radius: var(--radius);
    background: var(--raised);
  }
  .editor:focus-within {
    outline: 2px solid var(--accent);
    outline-offset: -1px;
  }
  .text,
  pre {
    grid-area: 1 / 1;
    font: 0.87em / 1.55 var(--mono);
  }
  .pointable :global(.cm-gutterElement:hover) {
    color: var(--accent);
    text-decoration: underline;
    cursor: pointer;
  }
  pre {
    margin: 0;
    padding: 0.6em 0 0.6em 3.2em;
    overflow: hidden;
    background: none;
  }
  p {
    margin: 0;
    padding: 0.15em 0.7em;
    background: var(--sunken);
    font-size: 0.8em;
    text-align: right;
  }
  @media (pointer: coarse) {
    /* Phones zoom in on a field whose text is smaller than this. */
    .text,
    pre {
      font-size: max(0.87em, 16px);
    }
    p {
      display: none;
    }
  }
</style>
