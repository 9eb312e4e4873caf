<!-- @component The running function as a flowchart, with the way that the run goes next marked. -->
<script lang="ts">
  import { stepOver } from '$lib/python/navigate';
  import type { Step } from '$lib/python/step';
  import type { Trace } from '$lib/python/trace';
  import { buildFlow } from './flow';
  import { layOut, ROW, type PlacedEdge, type PlacedNode } from './flow-layout';
  import { keepInView } from './scroll.svelte';
  import { allStatements } from './statements';

  let { trace, step }: { trace: Trace; step: Step } = $props();

  const MOST_STATEMENTS = 300;
  const TALLEST = 560;
  /** The drawing's units to an em. */
  const EM = 15;

  const statements = $derived(allStatements(trace.outline));
  const charts = $derived.by(() => {
    if (statements.length > MOST_STATEMENTS) return [];
    const functions = statements.filter(({ kind }) => kind === 'def');
    return [
      layOut(buildFlow(trace.outline, 'start')),
      ...functions.map(({ body, text }) =>
        layOut(buildFlow(body, text.replace(/^.*?def |\(.*/g, ''))),
      ),
    ];
  });

  const line = $derived(step.line ?? 0);
  const holds = (node: PlacedNode): boolean => node.rows.some((row) => row.line === line);
  const chart = $derived(charts.find(({ nodes }) => nodes.some(holds)) ?? charts[0]);

  const rowTop = ({ top, height, rows }: PlacedNode, row: number): number =>
    top + (height - rows.length * ROW) / 2 + row * ROW;

  /** In a box, a band lies behind the row that is about to run. */
  function bandOf(node: PlacedNode): string {
    const row = node.rows.findIndex((each) => each.line === line);
    if (row < 0 || node.shape !== 'box') return '';
    const height = ROW * node.rows.filter((each) => each.line === line).length;
    return `M${2 - node.reach},${rowTop(node, row)}v${height}H${node.reach - 2}v${-height}z`;
  }

  function isTaken({ from, to, when }: PlacedEdge): boolean {
    if (step.index === trace.last || chart.nodes[from].rows.at(-1)?.line !== line) return false;
    if (step.test) return when === step.test.result;
    const next = stepOver(trace, step.index);
    const hasLeft = trace.depthAt(next) < trace.depthAt(step.index);
    return chart.nodes[to].rows[0].line === (hasLeft ? 0 : (trace.lineAt(next) ?? 0));
  }

  function answer({ from, when }: PlacedEdge): string {
    if (when === undefined) return '';
    if (chart.nodes[from].rows[0].text.startsWith('for ')) return when ? 'next' : 'done';
    return when ? 'True' : 'False';
  }
</script>

{#snippet arrow(edge: PlacedEdge, look: string)}
  <g class={look}>
    <path d={edge.path} />
    <path class="arrow" d={edge.arrow} />
    <text x={edge.label?.x} y={edge.label?.y}>{answer(edge)}</text>
  </g>
{/snippet}

{#if chart}
  <!-- svelte-ignore a11y_no_noninteractive_tabindex -->
  <div
    role="group"
    aria-label="Flowchart"
    tabindex="0"
    style:--tallest="{Math.min(TALLEST, Math.max(...charts.map(({ height }) => height))) / EM +
      0.1}em"
    {@attach keepInView('.here', () => step)}
  >
    <svg
      viewBox="{chart.left} 0 {chart.width} {chart.height}"
      style:width="{chart.width / EM}em"
      role="img"
      aria-label="The same steps as the code, joined by arrows"
    >
      {#each chart.edges as edge (edge)}{@render arrow(edge, 'edge')}{/each}
      {#each chart.edges.filter(isTaken) as edge, index (index)}
        {@render arrow(edge, 'edge taken')}
      {/each}
      {#each chart.nodes as node (node)}
        <path class="node {node.shape}{holds(node) ? ' active' : ''}" d={node.outline} />
      {/each}
      <path class="band" d={chart.nodes.map(bandOf).join('')} />
      {#each chart.nodes as node (node)}
        {#each node.rows as row, index (index)}
          <text class={row.line === line ? 'here' : ''} y={rowTop(node, index) + 12}>
            {row.text}
          </text>
        {/each}
      {/each}
    </svg>
  </div>
{:else}
  <span class="muted">A flowchart is drawn for up to {MOST_STATEMENTS} statements.</span>
{/if}

<style>
  div {
    height: var(--flowchart-height, var(--tallest));
    overflow: hidden auto;
    contain: content;
    scrollbar-width: thin;
  }
  svg {
    display: block;
    max-width: 100%;
    margin-inline: auto;
    fill: var(--ink);
  }
  text {
    font: 11.4px var(--mono);
    text-anchor: middle;
  }
  .edge {
    color: var(--outline);
  }
  .edge path {
    fill: none;
    stroke: currentColor;
  }
  .edge .arrow {
    fill: currentColor;
    stroke: none;
  }
  .edge text {
    fill: var(--muted);
    font: 10.5px var(--sans);
    text-anchor: start;
  }
  .taken {
    color: var(--accent);
    stroke-width: 2;
  }
  .taken text {
    fill: var(--accent);
  }
  .node {
    fill: var(--raised);
    stroke: var(--outline);
  }
  .end {
    fill: var(--sunken);
    stroke: var(--line);
  }
  .active {
    stroke: var(--accent);
    stroke-width: 1.5;
  }
  .band,
  .active:not(.box) {
    fill: color-mix(in srgb, var(--accent) 16%, var(--paper));
  }
</style>
