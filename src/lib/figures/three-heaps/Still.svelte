<!-- @component The cloud as the build draws it, for paper and for a page without JavaScript. -->
<script lang="ts">
  import type { Heaps } from '$lib/engine/position';
  import { BOX } from '$lib/maps/grid';
  import { fromTheBack, visibleFaces } from './paint';
  import type { Projection } from './view';

  let { points, project }: { points: Heaps[]; project: Projection } = $props();
  const id = $props.id();
</script>

<svg viewBox="0 0 {BOX} {BOX}" aria-hidden="true">
  <defs>
    <g {id}>
      {#each visibleFaces(project) as { corners, light }, index (index)}
        <polygon
          points={corners.map(({ x, y }) => `${x.toFixed(1)},${y.toFixed(1)}`).join(' ')}
          fill="color-mix(in srgb, var(--losing) {Math.round(70 + 30 * light)}%, black)"
        />
      {/each}
    </g>
  </defs>
  {#each fromTheBack(points, project) as { x, y }, index (index)}
    <use href="#{id}" x={x.toFixed(1)} y={y.toFixed(1)} />
  {/each}
</svg>

<style>
  svg {
    position: absolute;
    inset: 0;
  }
</style>
