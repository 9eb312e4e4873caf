<!-- @component The three stages and handing in, one open at a time. -->
<script lang="ts">
  import { STAGES } from '$lib/checker/report';
  import StageMark from '$lib/classroom/StageMark.svelte';
  import { readTabStage, writeTabStage } from '$lib/storage/lab';
  import Alert from '$lib/ui/Alert.svelte';
  import { whenLive } from '$lib/ui/live.svelte';
  import { onMount } from 'svelte';
  import type { Bench } from './bench.svelte';
  import type { Guide } from './guide';

  let { guide, bench }: { guide: Guide; bench: Bench } = $props();
  const { work, checked } = $derived(bench);
  const verdicts = $derived(checked?.code === work.code ? checked.report.stages : undefined);

  const live = whenLive();
  const sections = $state<HTMLDetailsElement[]>([]);
  let wasAsked = $state(false);

  onMount(() => {
    const section = sections[readTabStage()];
    if (section) section.open = true;
  });

  function ontoggle(): void {
    writeTabStage(sections.findIndex(({ open }) => open));
  }

  /** Loading the page anew would restart Python, close the hints and empty the editor's Undo. */
  function keepLinksHere(section: HTMLElement): void {
    const options = { sveltekitReload: 'false', sveltekitNoscroll: '', sveltekitKeepfocus: '' };
    for (const link of section.querySelectorAll('a')) {
      if (link.pathname === location.pathname) Object.assign(link.dataset, options);
    }
  }

  /** Opens the last section, after a download that had no ids. */
  export function askForIds(): void {
    const handIn = sections[STAGES.length];
    wasAsked = handIn.open = true;
    handIn.querySelector('input')?.focus();
  }

  function setPartner(index: number, id: string): void {
    const [first, second] = work.partners;
    work.setPartners(index === 0 ? [id, second] : [first, id]);
  }
</script>

<h1>The lab</h1>

{#each STAGES as stage, index (stage)}
  {const { default: Text, meta } = $derived(guide[stage])}
  <details
    name="stage"
    open={index === 0}
    bind:this={sections[index]}
    {ontoggle}
    {@attach keepLinksHere}
  >
    <summary>
      <h2><span class="muted">{index + 1}</span> {meta.title}</h2>
      {#if verdicts}<span class="ui"><StageMark verdict={verdicts[stage].verdict} /></span>{/if}
    </summary>
    <Text />
  </details>
{/each}

<details name="stage" bind:this={sections[STAGES.length]} {ontoggle}>
  <summary>
    <h2><span class="muted">{STAGES.length + 1}</span> {guide.handIn.meta.title}</h2>
  </summary>
  <fieldset class="ui" disabled={!live.now}>
    <legend class="muted">The ids go in comments at the top of the file.</legend>
    {#each work.partners as id, index (index)}
      <label>
        Partner {index + 1}’s id
        <input
          maxlength="80"
          autocomplete="off"
          autocapitalize="off"
          spellcheck="false"
          bind:value={() => id, (typed) => setPartner(index, typed)}
        />
      </label>
    {/each}
    <button onclick={() => bench.download()}>Download nim.py</button>
  </fieldset>
  {#if wasAsked && !work.partners.some(Boolean)}
    <Alert message="That download has no ids. Add them before you hand it in." />
  {/if}
  <guide.handIn.default />
</details>

<style>
  h1 {
    margin-block: 0.15em 0.45em;
    font-size: 1.6rem;
  }
  details {
    border-top: 1px solid var(--line);
    font-size: 1rem;
    line-height: 1.5;
  }
  details[open] {
    padding-bottom: 0.7em;
  }
  details > :global(p) {
    margin-block: 0 0.7em;
  }
  details :global(pre) {
    margin-block: 0.3em 0.7em;
    font-size: 0.78rem;
  }
  summary {
    display: flex;
    gap: 0.6em;
    align-items: center;
    width: auto;
    min-height: 2.75rem;
    list-style: none;
  }
  summary::-webkit-details-marker {
    display: none;
  }
  summary::after {
    content: '';
    flex: none;
    width: 0.45em;
    height: 0.45em;
    margin-right: 0.3em;
    border: solid;
    border-width: 0 1.5px 1.5px 0;
    rotate: -45deg;
  }
  [open] > summary {
    color: inherit;
  }
  [open] > summary::after {
    rotate: 45deg;
  }
  h2 {
    flex: 1;
    margin: 0;
    font-size: 1.05em;
  }
  h2 span {
    margin-right: 0.25em;
  }
  fieldset {
    display: grid;
    grid-template-columns: repeat(2, minmax(0, 1fr));
    gap: 0.6em;
    min-width: 0;
    max-width: 24rem;
    margin: 0 0 0.9em;
    padding: 0;
    border: 0;
  }
  legend {
    padding: 0 0 0.5em;
  }
  button {
    grid-column: 1 / -1;
  }
</style>
