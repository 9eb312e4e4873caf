<!-- @component A drawing that works as a slider: for screen readers, keys, a mouse and a finger. -->
<script module lang="ts">
  export type AreaEvent = MouseEvent & { currentTarget: HTMLElement };
</script>

<script lang="ts">
  import type { Snippet } from 'svelte';
  import { slideByKey } from './keys';

  interface Props {
    label: string;
    min: number;
    max: number;
    value: number;
    /** The value in words, for screen readers. */
    valueText: string;
    /** An arrow key, Home or End asks for this value. */
    onslide: (value: number) => void;
    /** Enter or Space was pressed. */
    onconfirm?: () => void;
    /** The pointer has moved over the drawing, or with no event has left it. */
    onpoint: (event?: AreaEvent & PointerEvent) => void;
    onpress: (event: AreaEvent, byTouch: boolean) => void;
    children: Snippet;
  }

  let { label, min, max, value, valueText, onslide, onconfirm, onpoint, onpress, children }: Props =
    $props();
  let byTouch = false;

  function onkeydown(event: KeyboardEvent): void {
    // With these, an arrow goes back or forward a page.
    if (event.altKey || event.metaKey) return;
    const target = slideByKey(event.key, value, min, max);
    if (target !== undefined) onslide(target);
    else if (onconfirm && (event.key === 'Enter' || event.key === ' ')) onconfirm();
    else return;
    event.preventDefault();
  }
</script>

<div
  role="slider"
  tabindex="0"
  aria-label={label}
  aria-valuemin={min}
  aria-valuemax={max}
  aria-valuenow={value}
  aria-valuetext={valueText}
  onpointerdown={(event) => (byTouch = event.pointerType === 'touch')}
  onpointermove={onpoint}
  onpointerleave={() => onpoint()}
  onclick={(event) => onpress(event, byTouch)}
  {onkeydown}
>
  {@render children()}
</div>

<style>
  div {
    border-radius: var(--radius);
    user-select: none;
    touch-action: manipulation;
    -webkit-tap-highlight-color: transparent;
  }
</style>
