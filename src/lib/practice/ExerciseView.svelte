<!-- @component One exercise: the question, feedback on each answer, hints, and a worked solution. -->
<script lang="ts">
  import Words from '$lib/stepper/Words.svelte';
  import Alert from '$lib/ui/Alert.svelte';
  import type { Exercise } from './exercise';
  import type { Judgement } from './judgement';
  import Statement from './Statement.svelte';
  import BlanksTask from './tasks/BlanksTask.svelte';
  import ChoiceTask from './tasks/ChoiceTask.svelte';
  import MoveTask from './tasks/MoveTask.svelte';
  import { largeTasks } from './tasks/on-demand';

  interface Props {
    exercise: Exercise;
    /** Called for each answer that is marked, and with false for each piece of help. */
    onattempt: (wasRight: boolean) => void;
    onnext: () => void;
  }

  let { exercise, onattempt, onnext }: Props = $props();
  const { task, hints } = $derived(exercise);

  let judgement = $state.raw<Judgement>();
  let hintsShown = $state(0);
  let isWorked = $state(false);
  let nextButton: HTMLElement;
  const isRight = $derived(judgement?.outcome === 'right');
  const hasOwnBoard = $derived(task.kind === 'move' || task.kind === 'game');

  function judge(next: Judgement | undefined): void {
    judgement = next;
    if (next && next.outcome !== 'unread') onattempt(next.outcome === 'right');
    if (next?.outcome === 'right') nextButton.focus();
  }

  function hint(): void {
    hintsShown = Math.min(hints.length, hintsShown + 1);
    onattempt(false);
  }

  function toggleSolution(): void {
    isWorked = !isWorked;
    onattempt(false);
  }
</script>

<div data-testid="exercise">
  <div class={{ beside: task.kind === 'table' && exercise.code }}>
    <Statement
      prompt={exercise.prompt}
      setting={hasOwnBoard ? undefined : exercise.setting}
      code={exercise.code}
    />
    <div class={{ task: !hasOwnBoard }}>
      {#if task.kind === 'choice'}
        <ChoiceTask {task} bind:judgement={() => judgement, judge} />
      {:else if task.kind === 'move'}
        <MoveTask {task} bind:judgement={() => judgement, judge} />
      {:else if task.kind === 'game'}
        <largeTasks.game.view {task} bind:judgement={() => judgement, judge} />
      {:else if task.kind === 'order'}
        <largeTasks.order.view {task} bind:judgement={() => judgement, judge} />
      {:else}
        <BlanksTask {task} bind:judgement={() => judgement, judge} />
      {/if}
    </div>
  </div>

  <Alert message={judgement?.outcome === 'unread' ? judgement.feedback : undefined} />
  <div class="said" aria-live="polite">
    {#key judgement}
      {#if judgement && judgement.outcome !== 'unread'}
        <p class="feedback">
          <b>{isRight ? '✓ Right.' : '✗ Not quite.'}</b>
          <Words text={judgement.feedback} />
        </p>
      {/if}
    {/key}
    {#each hints.slice(0, hintsShown) as text, index (index)}
      <p class="hint"><b class="muted">Hint {index + 1}.</b> <Words {text} /></p>
    {/each}
  </div>

  <div class="row">
    {#if !isRight}
      <button class="quiet" aria-disabled={hintsShown === hints.length} onclick={hint}>
        {hintsShown ? 'Another hint' : 'Hint'}
      </button>
    {/if}
    <button class="quiet" aria-expanded={isWorked} onclick={toggleSolution}>Worked solution</button>
    <button class={['next', isRight ? 'primary' : 'quiet']} onclick={onnext} bind:this={nextButton}>
      Next exercise
    </button>
  </div>
  {#if isWorked}
    {#await import('./Solution.svelte') then { default: Solution }}
      <Solution problem={exercise} />
    {:catch}
      <Alert message="The worked solution could not be loaded." />
    {/await}
  {/if}
</div>

<style>
  .task {
    margin-top: 0.9em;
  }
  .beside {
    display: flex;
    flex-wrap: wrap;
    gap: 0.9em 1.5em;
    align-items: start;
  }
  .beside > :global(p) {
    flex: 0 0 100%;
    margin: 0;
  }
  .beside > :global(div:not(.task)) {
    flex: 1 1 19em;
  }
  .beside > .task {
    margin: 0;
  }
  .said p {
    margin-block: 0.8em 0;
    padding-left: 0.8em;
    border-left: 3px solid var(--line);
    font: 1.1em / 1.5 var(--serif);
  }
  /* It fades in, so that the same words for a second wrong answer are seen to be new. */
  .said .feedback {
    border-color: var(--accent);
    animation: appear 0.35s;
  }
  @keyframes appear {
    from {
      border-color: transparent;
    }
  }
  .row {
    gap: 0.3em;
    margin: 0.9em 0 0 -0.55em;
  }
  [aria-expanded='true'] {
    text-decoration: underline;
    text-underline-offset: 0.4em;
  }
  .next {
    margin-left: auto;
  }
</style>
