<!-- @component A trace table on paper: blank on a sheet, and filled in on its key. -->
<script lang="ts">
  import type { Blank, Task } from '$lib/practice/exercise';
  import Words from '$lib/stepper/Words.svelte';

  let { task, isFilled }: { task: Task & { kind: 'table' }; isFilled: boolean } = $props();
  /** A sheet has spare rows, so that their number gives nothing away. A key needs none. */
  const rows = $derived(
    task.rows.filter(
      (cells) => !isFilled || cells.some((cell) => (typeof cell === 'string' ? cell : cell.right)),
    ),
  );

  /** A truth value is spelt as Python spells it. */
  function answerOf({ reads, right }: Blank): string {
    return reads === 'truth' ? right.charAt(0).toUpperCase() + right.slice(1) : right;
  }
</script>

<table class={{ isFilled }}>
  <thead>
    <tr>
      {#each task.columns as column, index (index)}<th scope="col">
          <Words text={column} />
        </th>{/each}
    </tr>
  </thead>
  <tbody>
    {#each rows as cells, row (row)}
      <tr>
        {#each cells as cell, column (column)}
          <td>{typeof cell === 'string' ? cell : isFilled ? answerOf(cell) : ''}</td>
        {/each}
      </tr>
    {/each}
  </tbody>
</table>

<style>
  table {
    margin-top: 0.6em;
  }
  th,
  td {
    padding: 0.05em 0.5em;
    border: 1px solid var(--outline);
    text-align: center;
  }
  table:not(.isFilled) td {
    width: 7em;
    height: 1.9em;
  }
</style>
