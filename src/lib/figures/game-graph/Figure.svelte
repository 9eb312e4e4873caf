<script module lang="ts">
  import { heapsOption, lastOption } from '$lib/options/nim';
  import { integer, optional, type Values } from '$lib/options/option';
  import { smallHeapsOption } from '$lib/options/small';
  import { gameGraph, sorted, type GraphNode } from './graph';

  const MOST_POSITIONS = 16;

  export const title = 'The game graph, coloured from the end';
  export const options = {
    heaps: smallHeapsOption('The position at the top.', '1,2,3', { count: 4, largest: 7 }),
    last: lastOption('wins'),
    step: integer('How many positions are coloured.', 0, 0, MOST_POSITIONS),
    position: {
      ...optional(heapsOption('A shared value, which is marked and can be chosen.', '')),
      inLinks: 'never' as const,
    },
  };

  export function check({ heaps, last }: Values<typeof options>): string | undefined {
    const count = gameGraph(heaps, last).length;
    if (count <= MOST_POSITIONS) return undefined;
    return `That game has ${count} positions: the graph has room for ${MOST_POSITIONS}.`;
  }
</script>

<script lang="ts">
  import DataTable from '$lib/chart/DataTable.svelte';
  import Readout from '$lib/chart/Readout.svelte';
  import { formatHeaps } from '$lib/engine/words';
  import type { FigureProps } from '$lib/notebook/figure';
  import StepButtons from '$lib/ui/StepButtons.svelte';
  import VerdictWord from '$lib/ui/VerdictWord.svelte';
  import Diagram from './Diagram.svelte';

  let { values }: FigureProps<typeof options> = $props();
  const nodes = $derived(gameGraph(values.heaps, values.last));
  const step = $derived(Math.min(values.step, nodes.length));
  // Taking a step drops whatever was pointed at.
  let pointed = $derived<GraphNode | undefined>(void step);
  const shown = $derived<GraphNode | undefined>(pointed ?? nodes[step - 1]);

  const list = (nodes: GraphNode[]): string =>
    nodes.map(({ heaps }) => formatHeaps(heaps)).join(' or ');
</script>

<StepButtons
  bind:step={() => step, (step) => (values.step = step)}
  last={nodes.length}
  next="Colour the next"
/>
<!-- Room for the longest sentence, or the graph would move from under a finger. -->
<Readout lines={5}>
  {#if !shown}
    Nothing is coloured yet. Start at the bottom, where the game is over. The last marble
    {values.last}.
  {:else if nodes.indexOf(shown) >= step}
    <b>{formatHeaps(shown.heaps)}</b> is not coloured yet.
    {shown.next.length > 0 ? `It can move to ${list(shown.next)}.` : 'It has no moves.'}
  {:else}
    <b>{formatHeaps(shown.heaps)}</b> is <VerdictWord verdict={shown.verdict} />, because
    {#if shown.next.length === 0}
      the other player has just taken the last marble.
    {:else if shown.verdict === 'wins'}
      <b>some</b> move leaves a losing position:
      {list(shown.next.filter(({ verdict }) => verdict === 'loses'))}.
    {:else}
      <b>every</b> move leaves a winning position: {list(shown.next)}.
    {/if}
  {/if}
</Readout>
<Diagram
  {nodes}
  {shown}
  coloured={step}
  marked={values.position && sorted(values.position)}
  onpoint={(node) => (pointed = node)}
  onchoose={({ heaps }) => (values.position = heaps)}
/>
<DataTable
  caption="Every position, from the end backwards"
  columns={['Position', 'Can move to', 'Mover']}
  rows={() => nodes.map(({ heaps, next, verdict }) => [formatHeaps(heaps), list(next), verdict])}
/>
