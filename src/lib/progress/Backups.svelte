<!-- @component Exports, imports and erases everything that the reader has stored. -->
<script lang="ts">
  import { quote } from '$lib/engine/notation';
  import { fail, ok, type Result } from '$lib/engine/result';
  import {
    eraseEverything,
    MAX_BACKUP_BYTES,
    mergeBackup,
    parseBackup,
    writeBackup,
  } from '$lib/storage/backup';
  import Alert from '$lib/ui/Alert.svelte';
  import { download } from '$lib/ui/download';
  import { whenLive } from '$lib/ui/live.svelte';

  let { onchange }: { onchange: () => void } = $props();

  const TROUBLES = {
    full: 'This browser has no room left for it.',
    blocked: 'This browser does not let the site save anything.',
  };

  const live = whenLive();
  let chooser: HTMLInputElement;
  let eraser: HTMLElement;
  let news = $state('');
  let refusal = $state<string>();
  let isErasing = $state(false);

  function report(text: string, reason?: string): void {
    [news, refusal, isErasing] = [text, reason, false];
    onchange();
  }

  function exportFile(): void {
    const name = `nim-explorer-${new Date().toLocaleDateString('sv')}.json`;
    download(name, new Blob([writeBackup()], { type: 'application/json' }));
    report(`Exported as ${name}.`);
  }

  const count = (number: number, noun: string): string =>
    `${number} ${noun}${number === 1 ? '' : 's'}`;

  async function merge(file: File): Promise<Result<string>> {
    if (file.size > MAX_BACKUP_BYTES)
      return fail(`It is over the limit of ${MAX_BACKUP_BYTES / 1e6} MB.`);
    const backup = parseBackup(await file.text());
    if (!backup.ok) return backup;
    const { marks, versions, trouble } = mergeBackup(backup.value);
    if (trouble) return fail(TROUBLES[trouble]);
    if (marks + versions === 0) return ok('Everything in that file is here already.');
    return ok(
      `Imported ${count(marks, 'record')} of progress and ${count(versions, 'saved program')}.`,
    );
  }

  async function importFile(): Promise<void> {
    const file = chooser.files?.[0];
    if (!file) return;
    const merged = await merge(file);
    chooser.value = '';
    if (merged.ok) report(merged.value);
    else report('', `${quote(file.name)} was not imported. ${merged.error} Nothing has changed.`);
  }

  function stopErasing(): void {
    isErasing = false;
    eraser.focus();
  }

  function erase(): void {
    stopErasing();
    eraseEverything();
    report('Everything has been erased.');
  }
</script>

<div class="ui">
  <div class="row">
    <button disabled={!live.now} onclick={exportFile}>Export everything</button>
    <button disabled={!live.now} onclick={() => chooser.click()}>Import a file</button>
    <button
      bind:this={eraser}
      disabled={!live.now}
      aria-expanded={isErasing}
      onclick={() => (isErasing = !isErasing)}
    >
      Erase everything…
    </button>
  </div>
  <input type="file" accept=".json" hidden bind:this={chooser} onchange={importFile} />
  {#if isErasing}
    <p>This erases your answers, your practice and your lab programs. It cannot be undone.</p>
    <div class="row">
      <button onclick={stopErasing}>Keep them</button>
      <button onclick={erase}>Yes, erase everything</button>
    </div>
  {/if}
  <p role="status">{news}</p>
  <Alert message={refusal} />
</div>
