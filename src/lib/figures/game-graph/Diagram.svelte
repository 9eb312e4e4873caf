<!-- @component Positions joined by their moves. The first `coloured` of them show their verdicts. -->
<script lang="ts">
  import type { Heaps } from '$lib/engine/position';
  import VerdictWord from '$lib/ui/VerdictWord.svelte';
  import type { GraphNode } from './graph';
  import { draw } from './layout';

  interface Props {
    nodes: readonly GraphNode[];
    coloured: number;
    /** The position whose moves stand out. */
    shown: GraphNode | undefined;
    /** The position on the board. */
    marked: Heaps | undefined;
    onpoint: (node: GraphNode | undefined) => void;
    onchoose: (node: GraphNode) => void;
  }

  let { nodes, coloured, shown, marked, onpoint, onchoose }: Props = $props();
  const { width, height, centres, moves } = $derived(draw(nodes));
  const isColoured = (node: GraphNode): boolean => nodes.indexOf(node) < coloured;
  const wins = (to: GraphNode): boolean => isColoured(to) && to.verdict === 'loses';
</script>

<div style:height="{height / 15}em" style:max-width="{width / 9}em">
  <svg viewBox="0 0 {width} {height}" preserveAspectRatio="none" aria-hidden="true">
    {#each moves as { from, to, path }, index (index)}
      <path d={path} class={{ wins: isColoured(from) && wins(to) }} />
    {/each}
    {#each moves.filter(({ from }) => from === shown) as { to, path } (to)}
      <path d={path} class={['shown', { wins: wins(to) }]} />
    {/each}
  </svg>
  {#each [...centres].reverse() as [node, { x, y }] (node)}
    {const word = $derived(node.verdict === 'wins' ? 'winning' : 'losing')}
    {const label = $derived(node.heaps.join(' '))}
    <button
      class={[
        isColoured(node) && word,
        { shown: node === shown, next: shown?.next.includes(node) },
      ]}
      style:left="{(100 * x) / width}%"
      style:top="{(100 * y) / height}%"
      aria-label="{label} is {isColoured(node) ? word : 'not coloured yet'}"
      aria-current={`${node.heaps}` === `${marked}`}
      onpointerenter={() => onpoint(node)}
      onpointerleave={() => onpoint(undefined)}
      onfocus={() => onpoint(node)}
      onblur={() => onpoint(undefined)}
      onclick={() => onchoose(node)}
    >
      {#if isColoured(node)}<VerdictWord verdict={node.verdict}>
          {label}
        </VerdictWord>{:else}{label}{/if}
    </button>
  {/each}
</div>

<style>
  div {
    container-type: inline-size;
    position: relative;
    margin: 1em auto;
  }
  svg {
    width: 100%;
    height: 100%;
    overflow: visible;
  }
  path {
    fill: none;
    stroke: var(--outline);
    opacity: 0.45;
    vector-effect: non-scaling-stroke;
  }
  path.shown {
    stroke: var(--accent);
    stroke-width: 2;
    opacity: 1;
  }
  path.wins {
    stroke: var(--losing);
  }
  path.shown.wins {
    stroke-width: 3.5;
  }
  button {
    position: absolute;
    min-width: 3.6em;
    min-height: max(2em, 24px);
    padding: 0 0.3em;
    border-color: var(--outline);
    border-radius: 1em;
    color: var(--ink);
    font-size: min(0.92em, 3.8cqw);
    word-spacing: -0.08em;
    white-space: nowrap;
    translate: -50% -50%;
    transition: background 0.4s;
  }
  button.winning {
    border-color: var(--winning);
    background: var(--winning-wash);
  }
  button.losing {
    border-color: var(--losing);
    border-radius: 0.25em;
    background: var(--losing-wash);
  }
  button.next {
    box-shadow: 0 0 0 1px var(--accent);
  }
  button.shown {
    box-shadow: 0 0 0 3px var(--accent);
  }
  /* A marble stands on the board's position. */
  [aria-current='true']::after {
    content: '';
    position: absolute;
    top: -0.45em;
    right: -0.35em;
    width: 0.95em;
    height: 0.95em;
    border-radius: 50%;
    background: radial-gradient(circle at 33% 27%, #fffc, #fff0 45%), var(--accent);
  }
</style>
