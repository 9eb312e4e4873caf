<!-- @component The editor, with its buttons above and the check's report below. -->
<script lang="ts">
  import { readPartners } from '$lib/checker/partners';
  import Editor from '$lib/editor/Editor.svelte';
  import { python } from '$lib/stepper/python.svelte';
  import Alert from '$lib/ui/Alert.svelte';
  import CopyButton from '$lib/ui/CopyButton.svelte';
  import { absoluteUrl } from '$lib/ui/links';
  import type { Bench } from './bench.svelte';
  import CheckReport from './CheckReport.svelte';
  import EarlierVersions from './EarlierVersions.svelte';
  import { labPath } from './share';
  import WorkNotices from './WorkNotices.svelte';

  interface Props {
    bench: Bench;
    /** Called when the student asks for a run, to bring it into view. */
    onrun: () => void;
    /** Called when a line's number is clicked, to run to it. */
    online: (line: number) => void;
    /** Called after a download that names no partner. */
    onnoids: () => void;
  }

  let { bench, onrun, online, onnoids }: Props = $props();
  const { work } = $derived(bench);
  let editor: Editor;
  let versions: EarlierVersions;

  const trace = $derived(bench.isTraceCurrent ? bench.run.trace : undefined);
  const stepLine = $derived(trace?.lineAt(Math.min(bench.step, trace.last)));
  const hasFailed = $derived(trace?.ending.kind === 'error' && bench.step >= trace.last);

  export function focus(): void {
    editor.focus();
  }

  function run(): void {
    // The prompt takes the focus, but never from a field that is being typed in.
    (document.activeElement as HTMLElement | null)
      ?.closest<HTMLElement>('[contenteditable]')
      ?.blur();
    bench.start();
    onrun();
  }

  async function open({
    currentTarget: field,
  }: {
    currentTarget: HTMLInputElement;
  }): Promise<void> {
    const file = field.files?.[0];
    // Emptied so that the same file can be opened again.
    field.value = '';
    if (file) await bench.open(file);
  }

  function download(): void {
    bench.download();
    if (!work.partners.some(Boolean) && readPartners(work.code).length === 0) onnoids();
  }

  function closeReport(): void {
    bench.checked = undefined;
    focus();
  }

  function replace(code: string, note: string): void {
    bench.switchTo(() => work.replace(code, note));
  }
</script>

<div class="row actions">
  <button class="primary" data-testid="run" onclick={run}>Run</button>
  <button data-testid="stop" onclick={() => bench.stop()}>Stop</button>
  <button data-testid="check" onclick={() => bench.check()}>Check</button>
  <span class="muted status" role="status">
    {#if bench.task && python.progress !== undefined}
      <progress
        aria-label="Loading Python"
        value={python.progress < 1 ? python.progress : undefined}
      ></progress>
      Loading Python…
    {:else if bench.task}
      {bench.task === 'check' ? 'Playing your program…' : 'Opening…'}
    {:else if work.trouble}
      Not saving
    {:else if !work.borrowed}
      {work.isSaved ? 'Saved in this browser' : 'Saves as you type'}
    {/if}
  </span>
</div>

<Alert message={bench.problem} />
<WorkNotices {bench} onversions={() => versions.open()} />

<div class="editor" data-testid="editor">
  <Editor
    bind:this={editor}
    bind:text={() => work.code, (code) => work.edit(code)}
    label="Your program"
    errorLine={hasFailed ? stepLine : undefined}
    {stepLine}
    onrun={run}
    online={trace && online}
  />
</div>

<div class="files">
  <label class="button quiet">
    Open…
    <input
      class="visually-hidden"
      type="file"
      accept=".py,.pyw,.txt"
      data-testid="open-file"
      onchange={open}
    />
  </label>
  <button class="quiet" data-testid="download" onclick={download}>Download</button>
  <CopyButton label="Copy link" text={() => absoluteUrl(labPath(bench.shared))} />
  <button class="quiet" onclick={() => versions.open()}>Earlier versions</button>
  <button class="quiet" onclick={() => replace(work.starter, 'Reset')}>Reset</button>
</div>

<div class="report" aria-live="polite">
  {#if bench.checked}<CheckReport
      {bench}
      {...bench.checked}
      onreplay={onrun}
      onclose={closeReport}
    />{/if}
</div>

<EarlierVersions
  bind:this={versions}
  {work}
  onrestore={({ code }) => replace(code, 'Brought back')}
/>

<style>
  .actions {
    gap: 0.4em;
    margin-bottom: 0.3em;
    padding-block: 0.3em;
  }
  .actions button {
    width: 4.4em;
    padding-inline: 0;
  }
  .status {
    flex: 1;
    font-size: 0.87em;
    line-height: 1.2;
    text-align: right;
  }
  progress {
    width: 6em;
    accent-color: var(--accent);
    vertical-align: middle;
  }
  .editor {
    --editor-height: 100%;
    flex: 1 1 min(22rem, 55dvh);
    min-height: 9rem;
    contain: size;
    display: grid;
    grid-template: minmax(0, 1fr) / minmax(0, 1fr);
  }
  .report {
    display: contents;
  }
  .files {
    display: flex;
    flex-wrap: wrap;
    margin: 0.2em -0.55em 0;
  }
  label {
    position: relative;
  }
  label:has(:focus-visible) {
    outline: 2px solid var(--accent);
  }
</style>
