import type { Level, SkillId } from './catalogue';
import { Dice } from './dice';
import type { Exercise, Pose } from './exercise';

// Each skill is so small that fetching it by itself would cost more time than it saved.
const poses = import.meta.glob<Pose>('./skills/*.ts', { import: 'pose', eager: true });

/** The same arguments give the same exercise. Its programs are fetched when first needed. */
export async function makeExercise(
  skill: SkillId,
  seed: string | number,
  level: Level,
): Promise<Exercise> {
  const pose = poses[`./skills/${skill}.ts`];
  const problem = await pose(new Dice(`${skill} ${level} ${seed}`), level);
  return { ...problem, skill, seed: String(seed), level };
}
