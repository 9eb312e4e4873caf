<!-- @component Turns pointing, touching and keys on one heap into an amount to take. -->
<script lang="ts">
  import { spansInclude, type Span } from '$lib/engine/rule';
  import { marbles } from '$lib/engine/words';
  import SliderArea from '$lib/ui/SliderArea.svelte';
  import type { Snippet } from 'svelte';

  interface Props {
    name: string;
    size: number;
    /** The marbles that a full trough stands for. */
    scale: number;
    takes: readonly Span[];
    /** The amount picked by touch, keys or typing, or 0. */
    picked: number;
    onpoint: (take: number | undefined) => void;
    onpick: (take: number, byTouch?: boolean) => void;
    ontake: (take: number) => void;
    children: Snippet;
  }

  let { name, size, scale, takes, picked, onpoint, onpick, ontake, children }: Props = $props();

  const most = $derived(takes.at(-1)?.to ?? 0);
  const amount = $derived(Math.min(picked, most));

  /** How many marbles of a tiled block come before the one under the pointer. */
  function marblesBefore(block: HTMLElement, { clientX, clientY }: MouseEvent): number {
    const { left, top, width, height } = block.getBoundingClientRect();
    const count = Number(block.dataset.count);
    const across = Math.round(Math.sqrt((count * width) / height));
    const cell = (share: number, cells: number): number =>
      Math.max(0, Math.min(cells - 1, Math.floor(share * cells)));
    return (
      cell((clientY - top) / height, count / across) * across +
      cell((clientX - left) / width, across)
    );
  }

  function takeUnder(event: MouseEvent): number | undefined {
    const { target, clientX } = event;
    if (!(target instanceof HTMLElement)) return undefined;
    if (target.dataset.take) return Number(target.dataset.take) - marblesBefore(target, event);
    if (!('trough' in target.dataset)) return undefined;
    const { left, width } = target.getBoundingClientRect();
    const take = size - Math.max(0, Math.floor((scale * (clientX - left)) / width));
    if (take < 1) return undefined;
    // Nobody can point at one marble in a million, so a gap in the rule is bridged.
    return take < most ? snap(take, true) : take;
  }

  // A finger cannot point, so its first tap previews and a second one takes.
  function onpress(event: MouseEvent, byTouch: boolean): void {
    const take = takeUnder(event);
    if (take === undefined) return;
    if (byTouch && take !== picked && spansInclude(takes, take)) onpick(take, true);
    else ontake(take);
  }

  /** The nearest legal amount on one side of the target. */
  function snap(target: number, upwards: boolean): number | undefined {
    if (upwards) {
      const span = takes.find(({ to }) => to >= target);
      return span && Math.max(span.from, target);
    }
    const span = takes.findLast(({ from }) => from <= target) ?? takes[0];
    return Math.max(span.from, Math.min(span.to, target));
  }

  /** Picks the legal amount nearest to the target, in the direction of travel. */
  function slide(target: number): void {
    if (most > 0) onpick(snap(target, target >= amount) ?? most);
  }
</script>

<SliderArea
  label="{name}, {marbles(size)}. Arrow keys choose how many to take, and Enter takes them."
  min={0}
  max={most}
  value={amount}
  valueText={amount ? `Take ${amount}, leaving ${size - amount}` : 'None chosen'}
  onslide={slide}
  onconfirm={() => (amount > 0 ? ontake(amount) : slide(1))}
  onpoint={(event) => event?.pointerType !== 'touch' && onpoint(event && takeUnder(event))}
  {onpress}
>
  {@render children()}
</SliderArea>
