<script module lang="ts">
  import { choice, type Values } from '$lib/options/option';
  import { fetchLesson, Lesson } from '$lib/stepper/lesson.svelte';
  import { codeOption, programsOption, runOptions } from '$lib/stepper/options';

  export const title = 'Programs in lockstep';
  export const options = {
    programs: programsOption(
      'The programs, as `Label: name; Label: name`.',
      'Nested if: nested; Toggle: toggle; Break: break',
    ),
    ...runOptions,
    by: choice('What Next and Back move by.', ['line', 'move']),
    code: codeOption('the first program'),
    code2: codeOption('the second'),
    code3: codeOption('the third'),
    code4: codeOption('the fourth'),
  };

  const namesOf = ({ programs }: Values<typeof options>): string[] =>
    programs.map(({ value }) => value);

  export function check({ programs }: Values<typeof options>): string | undefined {
    return programs.length < 2 || programs.length > 4 ? 'Name from 2 to 4 programs.' : undefined;
  }

  export async function prepare(values: Values<typeof options>): Promise<void> {
    if (!check(values)) await fetchLesson(values, namesOf(values));
  }
</script>

<script lang="ts">
  import type { FigureProps } from '$lib/notebook/figure';
  import Console from '$lib/stepper/Console.svelte';
  import { Editing } from '$lib/stepper/editing.svelte';
  import { Focus } from '$lib/stepper/focus.svelte';
  import GameChoice from '$lib/stepper/GameChoice.svelte';
  import { alignTraces, leadOf } from '$lib/stepper/lockstep';
  import OwnMoves from '$lib/stepper/OwnMoves.svelte';
  import Panel from '$lib/stepper/Panel.svelte';
  import PileBoard from '$lib/stepper/PileBoard.svelte';
  import { BY_LINE, strideOver } from '$lib/stepper/stride';
  import Transport from '$lib/stepper/Transport.svelte';
  import Alert from '$lib/ui/Alert.svelte';
  import { untrack } from 'svelte';
  import Lane from './Lane.svelte';

  const props: FigureProps<typeof options> = $props();
  const values = untrack(() => props.values);
  const lesson = new Lesson(values, () => namesOf(values));
  const editing = new Editing();

  const lockstep = $derived(alignTraces(lesson.traces));
  const step = $derived(Math.min(values.step, lockstep.last));
  const own = $derived(lockstep.at(step));

  const outputs = $derived(lesson.traces.map((trace) => trace.output()));
  const lead = $derived(leadOf(lesson.traces));
  const trace = $derived(lesson.traces.at(lead));
  const agree = $derived(outputs.every((output) => output === outputs[0]));
  const focus = new Focus(() => trace);
  const isWaiting = $derived(step === lockstep.last && trace?.ending.kind === 'input');
</script>

<div class="row">
  <GameChoice games={values.games} {lesson} />
  <OwnMoves {lesson} />
</div>
<Alert message={lesson.problem} />
<Transport
  bind:step={() => step, (next) => (values.step = next)}
  bind:by={() => values.by, (by) => (values.by = by === 'line' ? 'line' : 'move')}
  last={lockstep.last}
  line={trace?.lineAt(own[lead])}
  ending={trace?.ending}
  running={lesson.running}
  progress={lesson.progress}
  strides={[BY_LINE, strideOver('move', lockstep.meetings, lockstep.last)]}
>
  {#snippet children({ trailing })}
    {const shown = $derived(lockstep.at(trailing))}
    <div class="lanes">
      {#each lesson.traces as each, index (index)}
        {const { label, value } = $derived(values.programs[index])}
        <Lane
          {label}
          {editing}
          name={value}
          edited={lesson.edited(index)}
          trace={each}
          index={own[index]}
          trailing={shown[index]}
          onrun={(code) => lesson.edit(index, code)}
        />
      {/each}
    </div>
    {#if trace}
      <div class="shared">
        <Panel
          title={agree
            ? 'Console: the same for all'
            : `They differ. Console of ${values.programs[lead].label}`}
        >
          <Console
            runs={trace.console(shown[lead])}
            onanswer={isWaiting ? (text) => lesson.answer(text) : undefined}
          />
        </Panel>
        {#if focus.sizes.length > 0}
          <Panel title="Board"><PileBoard sizes={focus.sizes} step={shown[lead]} /></Panel>
        {/if}
      </div>
    {/if}
  {/snippet}
</Transport>

<style>
  .row {
    margin-bottom: 0.4em;
  }
  .lanes,
  .shared {
    display: grid;
    gap: 0.6em 1.2em;
  }
  .shared {
    --console-height: 8.8em;
    margin-top: 0.8em;
  }
  @container stepper (min-width: 38em) {
    .shared {
      grid-template-columns: minmax(0, 1fr) min(42%, 22em);
    }
  }
  @container stepper (min-width: 56em) {
    .lanes {
      grid: repeat(3, auto) / auto-flow minmax(0, 1fr);
      row-gap: 0;
    }
  }
</style>
