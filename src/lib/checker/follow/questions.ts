// What a question's wording suggests. It orders the answers to try; what they do decides.
import { questionOf, textOf, type Pause } from './pause';
import type { Replayer } from './replayer';

const NAME = /\b(names?|nickname|username|called|call you|nombre|nom|prénom|nome|naam)\b/i;
const YES_OR_NO =
  /\b(y|yes|s|si|sí|o|oui|j|ja)\]?\s*(\/|or|,|\|)\s*\[?(n|no|non|nein)\b|\bsure\b|^(?!.*how many)(?:[^?]*[,:.!] )?(do|would|should|shall|are) (you|i|we|the)\b/i;
const KEY_PRESS = /\b(press|hit|tap)\b.{0,6}\b(enter|return|any key)\b/i;
const PILE = /marble|pile|heap|stone|stick|match|coin|token|size|start|begin|initial/i;
const TAKING = /\b(take|taking|remove|grab|pick|draw|subtract|move|turn)\b/i;
const NOT_TAKING = /\b(start|starting|begin|initial|size|play with)\b/i;
/** After "how many", the first verb says what is wanted. */
const WHAT_TO_LEAVE =
  /how many(?:(?!take|remove|start|begin)[^.?(])*\b(leave|keep|remain|be left|stay)\b/i;
const WHAT_TO_TAKE = /how many|\b(take|remove)\b[^\p{L}]*$/iu;
const CHOICE =
  /\b(who|which|mode|level|difficulty|(go|move|play)s? (first|second)|players|opponent|option|games|rounds)\b/i;
const ANOTHER_GAME = /play again|another (game|round|go|one|match)|rematch|new game|replay/i;

export function asksName(pause: Pause): boolean {
  return NAME.test(questionOf(pause));
}

export function asksYesOrNo(pause: Pause): boolean {
  return YES_OR_NO.test(questionOf(pause));
}

export function asksKeyPress(pause: Pause): boolean {
  const question = questionOf(pause);
  return KEY_PRESS.test(question) && !/how many|number|amount/i.test(question);
}

export function asksAnotherGame(pause: Pause): boolean {
  return ANOTHER_GAME.test(questionOf(pause));
}

function wantsWords(pause: Pause): boolean {
  return asksName(pause) || asksYesOrNo(pause) || asksKeyPress(pause);
}

export function asksChoice(pause: Pause): boolean {
  return CHOICE.test(questionOf(pause)) && !/how many marbles/i.test(questionOf(pause));
}

export function asksPile(pause: Pause): boolean {
  return !wantsWords(pause) && !asksChoice(pause) && PILE.test(questionOf(pause));
}

export function asksMove(pause: Pause): boolean {
  const question = questionOf(pause);
  const asksAmount = TAKING.test(question) || /player ?(1|one)\b.*how many/i.test(question);
  return !wantsWords(pause) && !asksChoice(pause) && asksAmount && !NOT_TAKING.test(question);
}

export function asksWhatToLeave(pause: Pause): boolean {
  return WHAT_TO_LEAVE.test(questionOf(pause));
}

export function asksWhatToTake(pause: Pause): boolean {
  const question = questionOf(pause);
  return WHAT_TO_TAKE.test(question) && !/\b(leave|after|negative|minus)\b/i.test(question);
}

export function asksAmount(pause: Pause): boolean {
  return (
    asksMove(pause) ||
    /how many|number|amount|\d/i.test(questionOf(pause).replace(/player ?\d/gi, ''))
  );
}

const COMMAND =
  /(-?\d+)\W{0,3}(?:to|=|for|will)\s*(?:quit|resign|exit|give up|stop|concede|forfeit|end|(?:get )?(?:a )?hint|help|undo)/gi;

/** The numbers that the program says are commands: "0 to resign". */
export function commandsIn(pause: Pause): number[] {
  return [...textOf(pause).matchAll(COMMAND)].map(([, number]) => Number(number));
}

/** The answer goes straight into `int()` or the like. */
export function readsNumber(replayer: Replayer, { site }: Pause): boolean {
  return /\b(int|float|eval)\s*\(\s*input\b/.test(replayer.code(site[site.length - 1]));
}
