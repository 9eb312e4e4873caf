<!-- @component One pile's moves, the mex of their values, and a way to play from it. -->
<script lang="ts">
  import type { Ending } from '$lib/engine/position';
  import { countAmounts, listAmounts } from '$lib/engine/spans';
  import { formatNumber } from '$lib/engine/words';
  import { gameOptions } from '$lib/game/options';
  import { makeQuery } from '$lib/options/query';
  import { siteUrl } from '$lib/ui/links';
  import VerdictWord from '$lib/ui/VerdictWord.svelte';
  import { formatList, losingValue, takesThatWin } from './piles';
  import type { Survey } from './survey.svelte';

  interface Props {
    survey: Survey;
    last: Ending;
    pile: number;
    onchoose: (pile: number) => void;
  }

  const MOST_LISTED = 12;

  let { survey, last, pile, onchoose }: Props = $props();
  const { rule, values } = $derived(survey);
  const losing = $derived(losingValue(last));
  const takes = $derived(rule.takes(pile));
  const count = $derived(countAmounts(takes));
  const winning = $derived(takesThatWin(survey, pile, last, 6));
  /** The smallest takes, and the first winning one however large it is. */
  const listed = $derived.by(() => {
    const smallest = listAmounts(takes, MOST_LISTED);
    return winning[0] > Math.max(...smallest) ? smallest.with(-1, winning[0]) : smallest;
  });
  const link = $derived(`/play/${makeQuery(gameOptions, { heaps: [pile], rule, last })}`);
</script>

{#if pile >= values.length}
  <p class="muted">This pile is not solved yet.</p>
{:else}
  {const value = $derived(values[pile])}
  <p>
    A pile of <b>{formatNumber(pile)}</b> is <VerdictWord
      verdict={value === losing ? 'loses' : 'wins'}
    />.
    {#if count === 0}
      It has no move, so the game is over and the mover has {value === losing ? 'lost' : 'won'}.
    {:else if winning.length > 0}
      To win, take {formatList(winning, 5).replace(/, (?=[^,…]+$)/, ' or ')}{winning.length > 5
        ? ''
        : '.'}
    {:else}
      Every move leaves a winning pile.
    {/if}
  </p>
  {#if count > 0}
    <!-- svelte-ignore a11y_no_noninteractive_tabindex -->
    <div class="scroller" tabindex="0" role="group" aria-label="Moves under {rule.name}">
      <table>
        <tbody>
          <tr>
            <th scope="row">Take</th>
            {#each listed as take, column (column)}<td>{formatNumber(take)}</td>{/each}
          </tr>
          <tr>
            <th scope="row">Leave</th>
            {#each listed as take, column (column)}
              <td>
                <button class="quiet" onclick={() => onchoose(pile - take)}>
                  {formatNumber(pile - take)}
                </button>
              </td>
            {/each}
          </tr>
          <tr>
            <th scope="row">Value</th>
            {#each listed as take, column (column)}
              {const left = $derived(values[pile - take])}
              <td>
                {#if left === losing}<VerdictWord verdict="loses">
                    {left}
                  </VerdictWord>{:else}{formatNumber(left)}{/if}
              </td>
            {/each}
          </tr>
        </tbody>
      </table>
    </div>
  {/if}
  <p>
    {#if count > listed.length}Those are {listed.length} of its {formatNumber(count)} moves.{/if}
    {#if value === 0}
      No move reaches value 0,
    {:else}
      Its moves reach {value > 2
        ? `every value from 0 to ${formatNumber(value - 1)}`
        : ['value 0', 'values 0 and 1'][value - 1]}
      but not {formatNumber(value)},
    {/if}
    so its Grundy value, the mex, is <b>{formatNumber(value)}</b>.
    {#if last === 'loses'}When the last move loses, the losing piles are those of value 1.{/if}
  </p>
  {#if count > 0}<a class="button" href={siteUrl(link)}>Play from {formatNumber(pile)}</a>{/if}
{/if}

<style>
  table {
    white-space: nowrap;
  }
  th {
    padding: 0 0.5em 0 0;
    color: var(--muted);
    font-weight: 400;
  }
  td {
    padding: 0;
    text-align: center;
  }
</style>
