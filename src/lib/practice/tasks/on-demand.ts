// The larger tasks, which few skills set. A session fetches each before it shows its exercise.
import { OnDemand } from '$lib/ui/on-demand.svelte';
import type { Task } from '../exercise';

export const largeTasks = {
  game: new OnDemand(() => import('./GameTask.svelte')),
  order: new OnDemand(() => import('./OrderTask.svelte')),
};

export async function prepareTask({ kind }: Task): Promise<void> {
  if (kind === 'game' || kind === 'order') await largeTasks[kind].load();
}
