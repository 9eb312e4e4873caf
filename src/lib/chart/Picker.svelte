<!-- @component Lets the reader choose a whole number on the chart inside, by pointer or keyboard. -->
<script lang="ts">
  import SliderArea, { type AreaEvent } from '$lib/ui/SliderArea.svelte';
  import type { ComponentProps } from 'svelte';

  interface Props extends Pick<
    ComponentProps<typeof SliderArea>,
    'label' | 'min' | 'max' | 'value' | 'valueText' | 'children'
  > {
    /** The value under a pointer that has not chosen yet. */
    pointed?: number;
    /** The value at a distance from the left edge. */
    valueAt: (x: number) => number;
  }

  let {
    label,
    min,
    max,
    value = $bindable(),
    pointed = $bindable(),
    valueText,
    valueAt,
    children,
  }: Props = $props();

  function under(event: AreaEvent): number {
    // A slide is drawn scaled, so screen pixels are not always the chart's.
    const { left, width } = event.currentTarget.getBoundingClientRect();
    const x = ((event.clientX - left) * event.currentTarget.offsetWidth) / width;
    return Math.min(max, Math.max(min, Math.round(valueAt(x))));
  }

  function onslide(next: number): void {
    pointed = undefined;
    value = next;
  }
</script>

<SliderArea
  {label}
  {min}
  {max}
  {value}
  {valueText}
  {onslide}
  onpoint={(event) => (pointed = event && under(event))}
  onpress={(event) => (value = under(event))}
>
  <div>{@render children()}</div>
</SliderArea>

<style>
  div {
    cursor: pointer;
    touch-action: pan-y pinch-zoom;
  }
</style>
