<!--
@component Gives its content the values in the page's address, and keeps the address up to date.
A prerendered page cannot know its query, so nothing is drawn until the page is live.
-->
<script lang="ts" generics="O extends Options">
  import { replaceState } from '$app/navigation';
  import { afterPaint } from '$lib/ui/after-paint.svelte';
  import Alert from '$lib/ui/Alert.svelte';
  import type { Snippet } from 'svelte';
  import type { Options, Values } from './option';
  import { makeQuery, readOptions } from './query';
  import { reactive } from './reactive.svelte';
  import { whenNavigated } from './when-navigated';

  interface Props {
    options: O;
    /** Why values that are each valid do not go together, if they do not. */
    check?: (values: Values<O>) => string | undefined;
    children: Snippet<[values: Values<O>]>;
  }

  /** Browsers refuse to change the address many times a second. */
  const ADDRESS_DELAY_MS = 100;
  /** Changing it keeps the browser busy, so a painted frame is first given time to reach the screen. */
  const SCREEN_MS = 20;

  let { options, check, children }: Props = $props();
  let values = $state.raw<Values<O>>();
  let problem = $state<string>();
  let addressChanged = 0;

  whenNavigated(() => {
    if (values) return;
    const query = new URLSearchParams(location.search);
    const read = readOptions(options, (name) => query.get(name) ?? undefined);
    problem = read.ok ? check?.(read.value) : read.error;
    if (read.ok && !problem) values = reactive(read.value);
  });

  const painted = afterPaint(() => values && makeQuery(options, values));
  $effect(() => {
    const query = painted.current;
    if (query === undefined) return;
    const timer = setTimeout(
      () => {
        addressChanged = performance.now();
        replaceState(location.pathname + query + location.hash, {});
      },
      Math.max(SCREEN_MS, addressChanged + ADDRESS_DELAY_MS - performance.now()),
    );
    return () => clearTimeout(timer);
  });
</script>

{#if values}
  {@render children(values)}
{:else if problem}
  <div class="ui">
    <Alert message="In this link, {problem}" />
    <a class="button" href={location.pathname}>Start afresh</a>
  </div>
{:else}
  <noscript><p>This page needs JavaScript. The chapters can be read without it.</p></noscript>
{/if}
