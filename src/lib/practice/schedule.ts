// Which skill comes next, and how hard it should be.
import { LEVELS, type Level, type SkillId } from './catalogue';

export interface Attempt {
  skill: string;
  level: number;
  /** Right at the first go, with no help. */
  wasRight: boolean;
  at: number;
}

/** A missed skill comes back once this many other exercises, or this much time, have passed. */
const GAP = 2;
const GAP_MS = 60 * 60 * 1000;

/** Two right in a row go up a level, and two missed go down. Attempts come oldest first. */
export function levelFor(skill: SkillId, attempts: Attempt[]): Level {
  const [last, before] = attempts.filter((attempt) => attempt.skill === skill).reverse();
  if (!last) return LEVELS[0];
  const isTwice = before?.level === last.level && before.wasRight === last.wasRight;
  const level = last.level + (isTwice ? (last.wasRight ? 1 : -1) : 0);
  return LEVELS.findLast((each) => each <= level) ?? LEVELS[0];
}

function wasMissed(skill: SkillId, attempts: Attempt[]): boolean {
  return attempts.findLast((attempt) => attempt.skill === skill)?.wasRight === false;
}

/** A missed skill that is due, or else whichever has waited longest. Never `shown`, given a choice. */
export function nextSkill(
  skills: readonly SkillId[],
  attempts: Attempt[],
  now: number,
  shown?: SkillId,
): SkillId {
  const lastTry = (skill: SkillId): number =>
    attempts.findLastIndex((each) => each.skill === skill);
  // Starting after the one on show lets a reader skip through skills that they have never tried.
  const from = shown ? skills.indexOf(shown) + 1 : 0;
  const waiting = [...skills.slice(from), ...skills.slice(0, from)]
    .filter((skill) => skill !== shown)
    .sort((a, b) => lastTry(a) - lastTry(b));
  const isDue = (skill: SkillId): boolean =>
    attempts.length - lastTry(skill) > GAP || now - attempts[lastTry(skill)].at > GAP_MS;
  return (
    waiting.find((skill) => wasMissed(skill, attempts) && isDue(skill)) ?? waiting[0] ?? skills[0]
  );
}

/** Where the reader stands with a skill, in a word or two; nothing if it is untried. */
export function standing(skill: SkillId, attempts: Attempt[]): string {
  if (!attempts.some((attempt) => attempt.skill === skill)) return '';
  return wasMissed(skill, attempts) ? 'revisit' : `level ${levelFor(skill, attempts)}`;
}
