<!-- @component Every saved version of the program, to look at, bring back or delete. -->
<script lang="ts">
  import { download } from '$lib/ui/download';
  import type { Version } from '$lib/storage/lab-format';
  import type { Work } from './work.svelte';

  let { work, onrestore }: { work: Work; onrestore: (version: Version) => void } = $props();

  const WHEN = { dateStyle: 'medium', timeStyle: 'short' } as const;
  const PREVIEW_LENGTH = 5000;
  const id = $props.id();

  let dialog: HTMLDialogElement;
  let isOpen = $state(false);
  let pickedId = $state<string>();
  const earlier = $derived(isOpen ? work.versions.filter(({ code }) => code !== work.code) : []);
  const picked = $derived(earlier.find(({ id }) => id === pickedId) ?? earlier.at(0));

  export function open(): void {
    pickedId = undefined;
    isOpen = true;
    dialog.showModal();
  }

  function describe({ code, note }: Version): string {
    const lines = code.trimEnd().split('\n').length;
    return [lines === 1 ? '1 line' : `${lines} lines`, note].filter(Boolean).join(' · ');
  }

  function restore(version: Version): void {
    dialog.close();
    onrestore(version);
  }

  function ifSure(discard: () => void): void {
    if (confirm('Delete this version? It cannot be brought back.')) discard();
  }
</script>

<dialog class="ui" aria-labelledby={id} bind:this={dialog} onclose={() => (isOpen = false)}>
  <div class="row top">
    <h2 {id}>Earlier versions</h2>
    <button class="quiet" onclick={() => dialog.close()}>Close</button>
  </div>
  <p class="muted">
    A version is kept when you run, delete a lot or open something else, and every five minutes.
    Bringing one back keeps what you have now, too.
  </p>

  {#if picked}
    <div class="browser">
      <div class="list" role="radiogroup" aria-labelledby={id}>
        {#each earlier as version (version.id)}
          <label>
            <input
              type="radio"
              name={id}
              checked={version.id === picked.id}
              onchange={() => (pickedId = version.id)}
            />
            <span>
              {new Date(version.savedAt).toLocaleString('en-GB', WHEN)}<small>
                {describe(version)}
              </small>
            </span>
          </label>
        {/each}
      </div>
      <textarea
        readonly
        wrap="off"
        aria-label="The chosen version"
        value={picked.code.slice(0, PREVIEW_LENGTH) + (picked.code[PREVIEW_LENGTH] ? '…' : '')}
      ></textarea>
    </div>
    <div class="row">
      <button class="primary" onclick={() => restore(picked)}>Bring back</button>
      <button class="quiet" onclick={() => ifSure(() => work.discard(picked.code))}>Delete</button>
    </div>
  {:else}
    <p>There are none yet.</p>
  {/if}

  {#each work.unreadable as item (item.id)}
    <p class="row">
      <span>One version cannot be opened. {item.reason}</span>
      <button onclick={() => download('saved-version.txt', new Blob([item.text]))}>
        Download as it is
      </button>
      <button class="quiet" onclick={() => ifSure(() => work.discardUnreadable(item.id))}>
        Delete it
      </button>
    </p>
  {/each}
</dialog>

<style>
  dialog {
    width: min(56rem, 100% - 1rem);
    max-width: none;
    padding: 0.8rem 1rem 1rem;
    border: 1px solid var(--outline);
    border-radius: var(--radius);
    background: var(--paper);
    color: inherit;
  }
  dialog::backdrop {
    background: #0007;
  }
  .top {
    justify-content: space-between;
  }
  h2 {
    margin: 0;
  }
  .browser {
    display: grid;
    grid-template: 9rem 13rem / minmax(0, 1fr);
    gap: 0.6rem 1rem;
    margin-block: 0.8rem;
  }
  @media (min-width: 44rem) {
    .browser {
      grid-template: min(26rem, 55vh) / 15rem minmax(0, 1fr);
    }
  }
  .list {
    overflow-y: auto;
  }
  label {
    display: flex;
    gap: 0.6em;
    align-items: center;
    padding: 0.3em 0.6em;
    border-radius: var(--radius);
    overflow-wrap: anywhere;
    cursor: pointer;
  }
  label:has(:checked) {
    background: var(--accent-wash);
  }
  small {
    display: block;
    color: var(--muted);
  }
  textarea {
    border-color: var(--line);
    font: 0.8125rem / 1.5 var(--mono) !important;
    resize: none;
  }
</style>
