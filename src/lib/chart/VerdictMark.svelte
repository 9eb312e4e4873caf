<!-- @component A position on a chart, in the shape and colour of its verdict. -->
<script lang="ts">
  import type { Verdict } from '$lib/engine/solve';
  import { markPath } from './verdict-mark';

  let { verdict, x, y, radius }: { verdict: Verdict; x: number; y: number; radius?: number } =
    $props();
</script>

<path
  d={markPath(verdict, x, y, radius)}
  fill="var(--{verdict === 'wins' ? 'winning' : 'losing'})"
/>
