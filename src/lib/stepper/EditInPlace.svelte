<!-- @component The editor for a figure's program. Every change is saved among the lab's versions. -->
<script lang="ts">
  import Editor from '$lib/editor/Editor.svelte';
  import { labPath } from '$lib/lab/share';
  import type { Trace } from '$lib/python/trace';
  import { readChapterEdit, startChapterEdit } from '$lib/storage/chapter-edits';
  import Alert from '$lib/ui/Alert.svelte';
  import { siteUrl } from '$lib/ui/links';
  import { untrack } from 'svelte';
  import type { Editing } from './editing.svelte';

  interface Props {
    editing: Editing;
    /** The file's name, without `.py`. */
    name: string;
    original: string;
    /** What runs in its place, or empty if nothing does. */
    edited: string;
    /** The run on show. */
    trace: Trace | undefined;
    /** Given the new `edited`. */
    onrun: (edited: string) => void;
  }

  let { editing, name, original, edited, trace, onrun }: Props = $props();

  const draft = $derived(editing.drafts[name] ?? (edited || undefined));
  const earlier = untrack(() => (draft === undefined ? readChapterEdit(name) : undefined));
  const code = $derived(draft ?? earlier ?? original);
  const errorLine = $derived(
    trace?.ending.kind === 'error' && code === edited ? trace.ending.line : undefined,
  );
  let save = untrack(() => startChapterEdit(name));

  function edit(text: string): void {
    editing.drafts[name] = text;
    if (text !== original) editing.trouble = save(text);
  }

  function reset(): void {
    editing.drafts[name] = original;
    save = startChapterEdit(name);
  }

  function run(): void {
    onrun(code === original ? '' : code || '\n');
    editing.close();
  }
</script>

<Editor bind:text={() => code, edit} label="{name}.py" {errorLine} autofocus onrun={run} />
<div class="row">
  <button class="primary" onclick={run}>Run</button>
  <button class="quiet" onclick={() => editing.close()}>Close</button>
  <button class="quiet" aria-disabled={code === original} onclick={reset}>Original</button>
  <a class="button quiet" href={siteUrl(labPath({ code }))} target="_blank">Open in the lab</a>
</div>
{#if editing.trouble}
  <Alert
    message="Your edit is not being saved: this browser’s storage is {editing.trouble}. Open it in the lab to download it."
  />
{:else}
  <p class="muted">
    {earlier === code ? 'This is your last edit of this program.' : ''}
    Edits are saved in this browser, among the lab’s earlier versions.
  </p>
{/if}

<style>
  .row {
    column-gap: 0.2em;
    margin-top: 0.5em;
  }
  p {
    font-size: 0.85em;
  }
</style>
