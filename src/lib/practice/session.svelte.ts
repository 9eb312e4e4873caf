import type { Trouble } from '$lib/storage/items';
import { tick } from 'svelte';
import { readAttempts, saveAttempt } from './attempts';
import type { Level, SkillId } from './catalogue';
import type { Exercise } from './exercise';
import { makeExercise } from './generate';
import { levelFor, nextSkill } from './schedule';
import { prepareTask } from './tasks/on-demand';

/** How many seeds to try for an exercise that differs from the one before. */
const TRIES = 5;

const newSeed = (): string => String(Math.floor(Math.random() * 1e6));
const faceOf = (exercise?: Exercise): string => `${exercise?.prompt} ${exercise?.code}`;

/** One exercise after another, chosen by how the earlier ones went. */
export class Session {
  exercise = $state.raw<Exercise>();
  attempts = $state.raw(readAttempts());
  hasFailed = $state(false);
  trouble = $state<Trouble>();
  #latest = 0;

  /** Shows an exercise: without a seed a fresh one, and without a level one to suit the reader. */
  async open(skill: SkillId, level?: Level, seed?: string): Promise<void> {
    const request = ++this.#latest;
    const make = (): Promise<Exercise> =>
      makeExercise(skill, seed ?? newSeed(), level ?? levelFor(skill, this.attempts));
    try {
      let exercise = await make();
      for (let tries = 1; tries < TRIES && faceOf(exercise) === faceOf(this.exercise); tries++) {
        exercise = await make();
      }
      await prepareTask(exercise.task);
      if (request !== this.#latest) return;
      this.exercise = exercise;
      this.hasFailed = false;
      await tick();
    } catch (error) {
      this.hasFailed = true;
      throw error;
    }
  }

  next(skills: readonly SkillId[], level?: Level): Promise<void> {
    this.attempts = readAttempts();
    const shown = this.exercise;
    const skill = nextSkill(skills, this.attempts, Date.now(), shown?.skill);
    // Skipping an exercise keeps a level that the reader chose.
    const isSkipped =
      skill === shown?.skill &&
      this.attempts.findLast((each) => each.skill === skill)?.level !== shown.level;
    return this.open(skill, isSkipped ? shown.level : level);
  }

  record(exercise: Exercise, wasRight: boolean): void {
    this.trouble = saveAttempt(exercise, wasRight);
    this.attempts = readAttempts();
  }
}
