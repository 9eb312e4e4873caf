<script module lang="ts">
  import type { Values } from '$lib/options/option';
  import { fetchLesson, Lesson } from '$lib/stepper/lesson.svelte';
  import { loadPanels } from '$lib/stepper/panels';
  import { sourceOf, tokensOf } from '$lib/stepper/recorded';
  import { options } from './options';

  export { options };
  export const title = 'Python stepper';

  /** Fetched only for a figure that has a correct program to compare with. */
  let faults: typeof import('$lib/stepper/fault') | undefined;

  function namesOf({ program, against }: Values<typeof options>): string[] {
    return against ? [program, against] : [program];
  }

  export async function prepare(values: Values<typeof options>): Promise<void> {
    await Promise.all([
      fetchLesson(values, namesOf(values)),
      loadPanels(values.show),
      values.against && import('$lib/stepper/fault').then((module) => (faults = module)),
    ]);
  }
</script>

<script lang="ts">
  import type { FigureProps } from '$lib/notebook/figure';
  import EditButton from '$lib/stepper/EditButton.svelte';
  import { Editing } from '$lib/stepper/editing.svelte';
  import EditorOnDemand from '$lib/stepper/EditorOnDemand.svelte';
  import GameChoice from '$lib/stepper/GameChoice.svelte';
  import OwnMoves from '$lib/stepper/OwnMoves.svelte';
  import Stepper from '$lib/stepper/Stepper.svelte';
  import Words from '$lib/stepper/Words.svelte';
  import Segmented from '$lib/ui/Segmented.svelte';
  import { untrack } from 'svelte';

  const props: FigureProps<typeof options> = $props();
  const values = untrack(() => props.values);
  const lesson = new Lesson(values, () => namesOf(values));
  const editing = new Editing();

  const [trace, correct] = $derived(lesson.traces);
  const fault = $derived(correct && faults?.findFault(trace, correct));
  const isAtFault = $derived(fault && fault.step === Math.min(values.step, trace.last));

  function choose(program: string): void {
    editing.name = undefined;
    values.program = program;
    lesson.edit(0, '');
  }
</script>

{#snippet editor()}
  <EditorOnDemand
    {editing}
    {trace}
    name={values.program}
    original={sourceOf(values.program)}
    edited={values.code}
    onrun={(code) => lesson.edit(0, code)}
  />
{/snippet}

{#snippet wrong()}
  <div><b>Here it goes wrong.</b> <Words text={fault?.text ?? ''} /></div>
{/snippet}

{#if values.programs.length > 1 || values.games.length > 1}
  <div class="row">
    {#if values.programs.length > 1}
      <Segmented
        label="Program"
        choices={values.programs.map(({ label, value }) => [value, label] as const)}
        bind:value={() => values.program, choose}
      />
    {/if}
    <GameChoice games={values.games} {lesson} />
  </div>
{/if}
<Stepper
  {trace}
  tokens={tokensOf(values.program, trace?.source)}
  run={lesson}
  bind:step={() => values.step, (step) => (values.step = step)}
  bind:by={() => values.by, (by) => (values.by = by)}
  show={values.show}
  loop={values.loop}
  code={editing.name ? editor : undefined}
  remark={isAtFault ? wrong : undefined}
>
  {#snippet actions()}
    {#if correct}
      <button
        class="fault"
        aria-disabled={!fault}
        onclick={() => fault && (values.step = fault.step)}
      >
        {fault ? 'Go to the fault' : 'No fault in this run'}
      </button>
    {/if}
    <EditButton {editing} name={values.program} />
    <OwnMoves {lesson} />
  {/snippet}
</Stepper>

<style>
  .row {
    column-gap: 1.5em;
    margin-bottom: 0.4em;
  }
  .fault {
    min-width: 10.5em;
  }
</style>
