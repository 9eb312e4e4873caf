// The checker types a move as the number to take. A program that wants it otherwise may be right.
import { isWaiting, joinPauses, type Pause } from './pause';
import { keysThatFall, printed } from './quantities';
import { asksWhatToLeave, asksWhatToTake } from './questions';
import type { Replayer } from './replayer';
import { inputsOf, pileOf, type DeadEnd, type Search } from './set-up';

/** The answers that would take so many from a pile. */
type Spelling = (take: number, pile: number) => (string | number)[];

/** What is left, the first marble to go, and the change. A faulty pile can look like any of them. */
const OTHER_NUMBERS: Spelling[] = [
  (take, pile) => [pile - take],
  (take, pile) => [pile - take + 1],
  (take) => [-take],
];

const NOT_NUMBERS: Spelling[] = [
  (take) => [`take ${take}`],
  (take) => [['one', 'two', 'three'][take - 1]],
  (take) => ['abc'[take - 1]],
  ...[...'*ox|'].map((mark): Spelling => (take) => [mark.repeat(take)]),
  ...[' ', ','].map((gap): Spelling => (take) => [[1, 2, 3].slice(0, take).join(gap)]),
  // One marble at a time, with the first taken unasked or not.
  (take) => [...'y'.repeat(take - 1), 'n'],
  (take) => [...'y'.repeat(take), 'n'],
];

/** All that a program does on these further answers, as one pause. */
async function afterAnswers(
  replayer: Replayer,
  inputs: string[],
  answers: ReturnType<Spelling>,
): Promise<Pause> {
  const typed = [...inputs];
  const pauses: Pause[] = [];
  for (const answer of answers) {
    typed.push(String(answer));
    pauses.push(await replayer.after(0, typed));
  }
  return pauses.reduce(joinPauses);
}

/** The question, if there is one, that wants a move, but not as the number to take. */
export async function findOtherSpelling(
  replayer: Replayer,
  { setUps, furthest, isProven }: Search,
): Promise<DeadEnd | undefined> {
  if (isProven) return undefined;
  const { answers, pileAt } = setUps.at(0) ?? furthest.setUp;
  for (let count = 0; count <= answers.length; count++) {
    const setUp = { answers: answers.slice(0, count), pileAt: pileAt < count ? pileAt : -1 };
    const inputs = inputsOf(setUp);
    const pause = await replayer.after(0, inputs);
    if (!isWaiting(pause)) break;
    if (asksWhatToLeave(pause)) return { setUp, pause };
    const pile = pileOf(setUp) ?? printed(pause).find(({ value }) => value > 3)?.value;
    if (!pile) continue;
    for (const spell of [...(asksWhatToTake(pause) ? [] : OTHER_NUMBERS), ...NOT_NUMBERS]) {
      const keys = await keysThatFall(pause, (take) =>
        afterAnswers(replayer, inputs, spell(take, pile)),
      );
      if (keys.length > 0) return { setUp, pause };
    }
  }
  return undefined;
}
