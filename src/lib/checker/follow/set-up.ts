import { answersTo } from './answers';
import { Conversation, Dialect, type SetUp } from './conversation';
import { isBroken, isWaiting, questionOf, siteOf, type Pause } from './pause';
import { fellBy, keysThatFall, passed, standing } from './quantities';
import * as questions from './questions';
import type { Replayer } from './replayer';

/** Where some answers left the program, short of any move. */
export interface DeadEnd {
  setUp: SetUp;
  pause: Pause;
}

export interface Search {
  /** One for each way through the program's menus. */
  setUps: SetUp[];
  /** Some answer was seen to take that many marbles. */
  isProven: boolean;
  /** The crashes, hangs and early ends that fair answers led to. */
  deadEnds: DeadEnd[];
  /** The furthest question reached. */
  furthest: DeadEnd;
}

const MOST_QUESTIONS = 9;
const MOST_SET_UPS = 12;
const MOST_VISITS = 60;

export function inputsOf({ answers }: SetUp): string[] {
  return answers.map(({ text }) => text);
}

export function pileOf({ answers, pileAt }: SetUp): number | undefined {
  return pileAt < 0 ? undefined : Number(answers[pileAt].text);
}

/**
 * Searches for answers that lead to the first move. A question is known to ask for a move when
 * answering 2 and 3 makes one and the same number fall by 2 and by 3.
 */
export async function findSetUps(replayer: Replayer): Promise<Search> {
  const start: SetUp = { answers: [], pileAt: -1 };
  const proven: SetUp[] = [];
  // In a faulty program the pile may not behave, and then there is only weaker evidence:
  /** The next question is worded as a move. */
  const presumed: SetUp[] = [];
  /** Moves work, but not on the pile that was typed; or nothing gets past the next question. */
  const doubtful: SetUp[] = [];
  const deadEnds: DeadEnd[] = [];
  let furthest = { setUp: start, pause: await replayer.after(0, []) };
  let visits = 0;

  /** Whether this question is the first move, or comes before it. */
  async function visit(setUp: SetUp, trail: Pause[], isFair: boolean): Promise<boolean> {
    if (visits++ > MOST_VISITS || proven.length >= MOST_SET_UPS) return false;
    const pause = await replayer.after(0, inputsOf(setUp));
    const pile = pileOf(setUp);
    if (!isWaiting(pause)) {
      const isPremature = isBroken(pause) ? !rejectsAnswer(setUp, pause) : pile || !trail.length;
      if (isFair && isPremature) deadEnds.push({ setUp, pause });
      return false;
    }
    if (goesRound(trail, pause)) return false;
    if (isFair && trail.length > furthest.setUp.answers.length) furthest = { setUp, pause };

    const seen = [...trail, pause];
    const keys = await keysTaken(replayer, setUp);
    const isAskedPile = pile !== undefined && questions.asksPile(trail[setUp.pileAt]);
    if (keys.length > 0) {
      const began = seen.slice(setUp.pileAt + 1).flatMap(passed);
      const fits = !pile || began.some(({ key, value }) => value === pile && keys.includes(key));
      if (fits) proven.push(setUp);
      else if (isAskedPile) doubtful.push(setUp);
      return fits;
    }
    if (pile && isFair && (await seemsMove(replayer, setUp, pause)))
      return presumed.push(setUp) > 0;
    if (pile && !questions.asksChoice(pause) && (await wantsNumber(replayer, setUp))) {
      if (isFair && (isAskedPile || trail.length === 1)) doubtful.push(setUp);
      // Asked for the pile after all, or again: the number given was something else, or refused.
      if (questions.asksPile(pause)) return false;
    }

    const reached = new Set<string>();
    for (const group of answersTo(replayer, pause, inputsOf(setUp))) {
      let found = false;
      for (const { text, role, isSure } of group) {
        if (role === 'pile' && pile) continue;
        const answers = [
          ...setUp.answers,
          { site: siteOf(pause), text, isChoice: role === 'choice' },
        ];
        const next = { answers, pileAt: role === 'pile' ? setUp.answers.length : setUp.pileAt };
        // Only a choice can change the game without changing the next question.
        const after = await replayer.after(0, inputsOf(next));
        const place = `${role} ${after.ending.kind} ${siteOf(after)}`;
        if (role !== 'choice' && reached.has(place)) continue;
        reached.add(place);
        found = (await visit(next, seen, isFair && isSure)) || found;
      }
      if (found) return true;
    }
    return false;
  }

  await visit(start, [], true);
  const typed = proven.filter((setUp) => setUp.pileAt >= 0);
  const isAlike = (setUp: SetUp): boolean => pileOf(setUp) === pileOf(typed[0] ?? presumed[0]);
  const ranked = [[...typed, ...presumed.filter(isAlike)], doubtful.slice(0, 1), proven];
  const setUps = ranked.find((rank) => rank.length > 0) ?? [];
  return { setUps, isProven: proven.length > 0, deadEnds, furthest };
}

/** The crash is how the program turns down the last answer, which was only a guess at its form. */
function rejectsAnswer({ answers, pileAt }: SetUp, { ending }: Pause): boolean {
  const isGuess = answers.length > 0 && pileAt !== answers.length - 1;
  return isGuess && ending.kind === 'error' && /^(Value|Key|Index)Error$/.test(ending.type);
}

/** The answers have led back to an earlier question. Two names may be asked for in the same words. */
function goesRound(trail: Pause[], pause: Pause): boolean {
  const repeats = trail.filter((earlier) => siteOf(earlier) === siteOf(pause));
  const again = repeats.filter((earlier) => questionOf(earlier) === questionOf(pause));
  const allowed = questions.asksName(pause) ? 1 : 0;
  return again.length > allowed || repeats.length > 2 || trail.length > MOST_QUESTIONS;
}

/** A word crashes the question that comes next, or has an amount asked for again. */
async function wantsNumber(replayer: Replayer, setUp: SetUp): Promise<boolean> {
  const pause = await replayer.after(0, inputsOf(setUp));
  if (questions.readsNumber(replayer, pause)) return true;
  const next = await replayer.after(0, [...inputsOf(setUp), 'x']);
  if (!isWaiting(next) || !questions.asksAmount(pause)) return isBroken(next);
  if (siteOf(next) === siteOf(pause)) return true;
  const afterNumber = await replayer.after(0, [...inputsOf(setUp), '3']);
  return questions.asksAmount(next) && siteOf(afterNumber) !== siteOf(next);
}

/** It is worded as a move, or taking 1 is seen to work although larger takes are not. */
async function seemsMove(replayer: Replayer, setUp: SetUp, pause: Pause): Promise<boolean> {
  if (questions.asksMove(pause)) return wantsNumber(replayer, setUp);
  if (questions.asksChoice(pause)) return false;
  const fallen = fellBy(1, pause, await replayer.after(0, [...inputsOf(setUp), '1']));
  return [...fallen].some((key) => standing(pause).get(key) === pileOf(setUp));
}

async function keysTaken(replayer: Replayer, setUp: SetUp): Promise<string[]> {
  const start = (): Conversation =>
    new Conversation(new Dialect(replayer), { ...setUp, pileAt: -1 }, 0);
  const asked = await start().open(undefined, () => []);
  if (!asked || ![...standing(asked).values()].some((value) => value > 3)) return [];
  return keysThatFall(asked, async (take) => {
    const talk = start();
    await talk.open(undefined, () => []);
    return talk.enter({ take, legal: true }, () => []);
  });
}
