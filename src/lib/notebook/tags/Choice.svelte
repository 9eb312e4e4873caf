<!-- @component One answer to a Question. Its content is revealed when it is picked. -->
<script lang="ts">
  import { untrack, type Snippet } from 'svelte';
  import { getQuestion } from '../question';

  interface Props {
    value: unknown;
    label?: string;
    right?: boolean;
    children: Snippet;
  }

  let { value, label, right = false, children }: Props = $props();
  const question = getQuestion();
  const text = $derived(String(value));
  const picked = $derived(question.picked === text);

  untrack(() => question.verify(text, right));
</script>

<button class="ui" aria-pressed={picked} onclick={() => question.pick(text)}>
  {label ?? text}
</button>
<div class="feedback" aria-live="polite">
  <div class={{ picked: picked && question.isExplained }}>
    <b><span class="which">{label ?? text}:&nbsp;</span>{right ? '✓ Right.' : '✗ Not quite.'}</b>
    {@render children()}
  </div>
</div>

<style>
  button {
    order: 1;
    margin-block: 0.2em;
    font-size: 0.85em;
  }
  button[aria-pressed='true'] {
    border-color: var(--accent);
    box-shadow: 0 0 0 1px var(--accent);
  }
  .feedback {
    order: 2;
  }
  .feedback > div {
    margin-top: 0.6em;
  }
  b + :global(p) {
    display: inline;
  }
  /* Without scripts, every choice's feedback can be read. */
  @media (scripting: enabled) {
    .feedback > :not(.picked),
    .which {
      display: none;
    }
  }
</style>
