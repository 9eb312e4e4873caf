<script lang="ts">
  import { STAGE_NAMES, STAGES } from '$lib/checker/report';
  import { remarksOn, sortRows, type Column, type Row } from './rows';
  import StageMark from './StageMark.svelte';

  let { rows, onopen }: { rows: Row[]; onopen(row: Row, remark: number): void } = $props();
  let sort = $state<{ column: Column; descending: boolean }>({ column: 'file', descending: false });
  const sorted = $derived(sortRows(rows, sort.column, sort.descending));

  const HEADINGS = Object.entries({
    file: 'File',
    partners: 'Partners',
    ...STAGE_NAMES,
    findings: 'Findings',
  }) as [Column, string][];
</script>

<table aria-label="Results">
  <thead>
    <tr>
      {#each HEADINGS as [column, heading] (column)}
        {const order = $derived(
          sort.column === column ? (sort.descending ? 'descending' : 'ascending') : undefined,
        )}
        <th scope="col" aria-sort={order}>
          <button
            class="quiet"
            onclick={() => (sort = { column, descending: order === 'ascending' })}
          >
            {heading}<span aria-hidden="true" class={{ unused: !order }}>
              {sort.descending ? '▼' : '▲'}
            </span>
          </button>
        </th>
      {/each}
    </tr>
  </thead>
  <tbody>
    {#each sorted as row (row)}
      <tr>
        <th scope="row">
          <button class="link" onclick={() => onopen(row, 0)}>{row.submission.path}</button>
        </th>
        <td class="partners">{row.partners.join(' ')}</td>
        {#each STAGES as stage (stage)}
          <td class="stage" data-name={STAGE_NAMES[stage]}>
            <StageMark verdict={row.stages[stage].verdict} />
          </td>
        {/each}
        <td class="findings">
          {#each remarksOn(row) as { sentence }, index (index)}
            <p>
              {sentence}
              <button class="link" onclick={() => onopen(row, index)}>Show the game</button>
            </p>
          {/each}
        </td>
      </tr>
    {/each}
  </tbody>
</table>

<style>
  table {
    width: 100%;
  }
  thead th {
    padding: 0 0.15em;
    white-space: nowrap;
  }
  thead button {
    font-weight: 600;
  }
  thead span {
    margin-left: 0.4em;
    font-size: 0.65em;
  }
  .unused {
    visibility: hidden;
  }
  tbody :is(th, td) {
    padding-block: 0.4em;
    border-bottom: 1px solid var(--line);
    vertical-align: baseline;
  }
  tbody th {
    width: 26%;
    min-width: 9em;
    overflow-wrap: anywhere;
  }
  /* As a block, a long name lines up with the verdicts by its first line. */
  tbody th .link {
    display: block;
  }
  .partners {
    width: 9em;
  }
  .findings {
    width: 40%;
    min-width: 20em;
    overflow-wrap: anywhere;
  }
  p {
    margin: 0;
  }
  .link {
    min-width: 1.5rem;
    min-height: 1.5rem;
    padding: 0;
    border: 0;
    background: none;
    font-weight: 400;
    text-align: left;
    text-decoration: underline 1px;
    text-underline-offset: 0.18em;
  }
  @media (max-width: 52rem) {
    table,
    thead,
    tbody {
      display: block;
    }
    tr {
      display: flex;
      flex-wrap: wrap;
      gap: 0.15em 1.2em;
      padding-block: 0.6em;
      border-bottom: 1px solid var(--line);
    }
    thead tr {
      gap: 0;
    }
    tr > :is(th, td):nth-child(n) {
      min-width: 0;
      padding: 0;
      border: 0;
    }
    tbody th,
    .partners,
    .findings {
      width: 100%;
    }
    .stage::before {
      content: attr(data-name) / '';
      display: block;
      color: var(--muted);
      font-size: 0.85em;
    }
    .stage {
      width: 5em;
    }
  }
</style>
