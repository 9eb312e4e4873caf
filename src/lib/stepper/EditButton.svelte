<!-- @component Opens and closes the editor for one of a figure's programs. -->
<script lang="ts">
  import type { Editing } from './editing.svelte';

  interface Props {
    editing: Editing;
    name: string;
    /** What the program is called, where it stands among others. */
    label?: string;
  }

  let { editing, name, label }: Props = $props();
</script>

<button
  class={{ quiet: label }}
  aria-label={label && `Edit the code of ${label}`}
  aria-pressed={editing.name === name}
  onclick={({ currentTarget }) => editing.toggle(name, currentTarget)}
>
  Edit the code
</button>
