<!-- @component A sharp canvas that is painted again when its data or the colour scheme changes. -->
<script lang="ts" generics="Picture">
  import { rgb } from 'd3';
  import { MediaQuery } from 'svelte/reactivity';
  import { devicePixelRatio } from 'svelte/reactivity/window';
  import { INKS, type Painter, type Palette } from './paint';

  interface Props {
    width: number;
    height: number;
    picture: Picture;
    paint: Painter<Picture>;
  }

  let { width, height, picture, paint }: Props = $props();
  const isDark = new MediaQuery('screen and (prefers-color-scheme: dark)');

  function readPalette(canvas: HTMLCanvasElement): Palette {
    const inks = INKS.map((name) => {
      canvas.style.color = `var(--${name})`;
      return [name, rgb(getComputedStyle(canvas).color)];
    });
    return Object.fromEntries(inks);
  }

  function keepPainted(canvas: HTMLCanvasElement): void {
    void isDark.current;
    const palette = readPalette(canvas);
    const font = `13px ${getComputedStyle(canvas).fontFamily}`;

    function paintNow(): void {
      const ratio = devicePixelRatio.current ?? 1;
      canvas.width = width * ratio;
      canvas.height = height * ratio;
      const context = canvas.getContext('2d');
      if (!context || width < 1) return;
      context.scale(ratio, ratio);
      context.imageSmoothingEnabled = false;
      context.font = font;
      context.textAlign = 'center';
      context.textBaseline = 'middle';
      paint(context, palette, picture);
    }

    // New colours may be for the printer, which waits for no frame. Later changes share one painting.
    let isNew = true;
    $effect(() => {
      void [picture, width, height, devicePixelRatio.current];
      if (isNew) paintNow();
      const frame = isNew ? 0 : requestAnimationFrame(paintNow);
      isNew = false;
      return () => cancelAnimationFrame(frame);
    });
  }
</script>

<canvas aria-hidden="true" style:width="{width}px" style:height="{height}px" {@attach keepPainted}
></canvas>

<style>
  canvas {
    display: block;
  }
</style>
