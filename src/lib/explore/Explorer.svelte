<!-- @component The whole of /explore/. -->
<script lang="ts">
  import DataTable from '$lib/chart/DataTable.svelte';
  import { afterPaint } from '$lib/ui/after-paint.svelte';
  import { whenLive } from '$lib/ui/live.svelte';
  import { range } from 'd3';
  import { untrack, type Snippet } from 'svelte';
  import ChosenPile from './ChosenPile.svelte';
  import Controls from './Controls.svelte';
  import DownloadCsv from './DownloadCsv.svelte';
  import GrundyPlot from './GrundyPlot.svelte';
  import NumberField from './NumberField.svelte';
  import type { ExploreValues } from './options';
  import Patterns from './Patterns.svelte';
  import { losingValue } from './piles';
  import Range from './Range.svelte';
  import RowWidth from './RowWidth.svelte';
  import RuleSurvey from './RuleSurvey.svelte';
  import { surveyOf, type Survey } from './survey.svelte';
  import { Viewport } from './viewport.svelte';
  import WrappedRows from './WrappedRows.svelte';
  import ZoomBar from './ZoomBar.svelte';

  const MOST_TABLE_ROWS = 250;

  const props: { values: ExploreValues } = $props();
  const values = untrack(() => props.values);
  const { last, upto } = $derived(values);
  const viewport = new Viewport(values);
  const both = [() => values.rule, () => values.compare].map((rule) => surveyOf(rule, () => upto));
  const surveys = $derived(both.flatMap(({ current }) => current ?? []));
  const isComparing = $derived(surveys.length > 1);
  const pile = $derived(Math.min(values.pile, upto));
  const explained = afterPaint(() => pile);
  const live = whenLive();
  const isChartPainted = afterPaint(() => live.now);
  let pointed = $state<number>();
  let plots: HTMLElement;

  function choose(chosen: number): void {
    values.pile = chosen;
    viewport.reveal(chosen);
  }

  function tableRows(): (string | number)[][] {
    const piles = range(
      viewport.first,
      Math.min(viewport.last + 1, viewport.first + MOST_TABLE_ROWS),
    );
    return piles.map((pile) => [
      pile,
      ...surveys.flatMap(({ values }) =>
        pile < values.length
          ? [values[pile] === losingValue(last) ? 'loses' : 'wins', values[pile]]
          : ['not solved', ''],
      ),
    ]);
  }

  async function savePicture(): Promise<void> {
    await (await import('$lib/embed/picture')).savePicture(plots, 'grundy-values');
  }
</script>

{#snippet forEach(body: Snippet<[Survey]>)}
  {#each surveys as survey, index (index)}
    <div>
      {#if isComparing}<h3>{survey.name}</h3>{/if}
      {@render body(survey)}
    </div>
  {/each}
{/snippet}

{#snippet moves(survey: Survey)}<ChosenPile
    {survey}
    {last}
    pile={explained.current}
    onchoose={choose}
  />{/snippet}
{#snippet rows(survey: Survey)}
  <WrappedRows
    {survey}
    {last}
    {viewport}
    columns={values.width}
    bind:pile={() => pile, choose}
    bind:pointed
  />
{/snippet}

<div class="explorer ui">
  <Controls {values} />

  <figure>
    <div bind:this={plots}>
      {#each surveys as survey, index (index)}
        <RuleSurvey {survey} {last} {viewport}>
          <GrundyPlot {survey} {last} {viewport} bind:pile={() => pile, choose} bind:pointed />
        </RuleSurvey>
      {/each}
    </div>
    <Range bind:upto={values.upto} />
    <div class="row tools">
      <ZoomBar {viewport} {pile} />
      <div class="row">
        {#each surveys as survey, index (index)}
          <DownloadCsv
            {survey}
            {last}
            label={isComparing ? `CSV of ${survey.name}` : 'Download CSV'}
            testid={index === 0 ? 'download-csv' : undefined}
          />
        {/each}
        <button onclick={savePicture}>Save picture</button>
      </div>
    </div>
    <DataTable
      caption="The first {MOST_TABLE_ROWS} piles in view"
      columns={[
        'Pile',
        ...surveys.flatMap((survey) => [`Mover (${survey.name})`, `Grundy value (${survey.name})`]),
      ]}
      rows={tableRows}
    />
    <figcaption>On the chart, scroll or pinch to zoom, and drag to pan.</figcaption>
  </figure>

  {#if isChartPainted.current}
    <div class="pair">
      <section>
        <div class="row heading">
          <h2>One pile</h2>
          <NumberField label="Marbles" max={upto} bind:value={() => pile, choose} />
        </div>
        {@render forEach(moves)}
      </section>
      <section>
        <h2>The pattern</h2>
        <Patterns {surveys} {last} />
      </section>
    </div>

    <h2>The piles in rows</h2>
    <figure>
      <figcaption>
        Which width lines the losing piles up? A period shows as upright stripes. Among the winning
        piles, a stronger colour is a larger Grundy value.
      </figcaption>
      <RowWidth {surveys} bind:width={values.width} />
      <div class={{ pair: isComparing }}>{@render forEach(rows)}</div>
    </figure>
  {/if}
</div>

<style>
  .explorer {
    font-size: 1rem;
  }
  figure {
    margin: 0.8em 0 0;
  }
  figcaption {
    margin-block: 0.3em 0.8em;
    color: var(--muted);
  }
  .tools {
    justify-content: space-between;
    margin-block: 0.3em;
  }
  .pair {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(min(100%, 24em), 1fr));
    gap: 0 4em;
  }
  .pair > * {
    min-width: 0;
  }
  h2,
  .heading {
    margin-block: 1.5rem 0.5rem;
  }
  h2 {
    line-height: var(--target);
  }
  .heading {
    justify-content: space-between;
    align-items: start;
  }
  .heading h2 {
    margin: 0;
  }
  h3 {
    margin-top: 1em;
  }
</style>
