// Judges programs, and choices in their menus, that never get as far as a move.
import { mayHaveComputer } from '$lib/checker/follow/mode';
import { isBroken, questionOf } from '$lib/checker/follow/pause';
import type { Replayer } from '$lib/checker/follow/replayer';
import { inputsOf, pileOf, type DeadEnd, type Search } from '$lib/checker/follow/set-up';
import type { Finding, FindingCode, Replay } from '../report';
import { allUnclear, unplayable, type Judged } from '../verdicts';
import { breakdown } from './faults';

/** Without a code, the program may be right. */
interface Account {
  code?: FindingCode;
  sentence: string;
  game: Replay;
}

function accountOf(replayer: Replayer, { setUp, pause }: DeadEnd): Account {
  const { ending } = pause;
  const game = { inputs: inputsOf(setUp), seed: 0, step: pause.step };
  if (ending.kind === 'error' && pause.step === 0 && /Syntax|Indentation|Tab/.test(ending.type)) {
    const sentence = `Python cannot read line ${ending.line}: ${ending.message.replace(/[.?]$/, '')}.`;
    return { code: 'syntax-error', sentence, game };
  }
  if (ending.kind === 'input') {
    const question = questionOf(pause).slice(0, 80);
    return { sentence: `The checker could not follow the program past “${question}”.`, game };
  }
  const pile = pileOf(setUp);
  const when = pile ? `Starting from ${pile} marbles,` : 'Before any move,';
  if (ending.kind === 'done') {
    const sentence = pile
      ? `${when} the program ended without asking for a move.`
      : 'The program ended without asking for anything, so no game was played.';
    return { code: 'wrong-winner', sentence, game };
  }
  const { code, words, step } = breakdown(pause, replayer);
  return { code, sentence: `${when} the program ${words}.`, game: { ...game, step } };
}

export function judgeUnplayed(replayer: Replayer, { deadEnds, furthest, setUps }: Search): Judged {
  const ends = setUps.length > 0 ? [] : deadEnds;
  const end = ends.find(({ pause }) => isBroken(pause)) ?? ends[0] ?? furthest;
  const { code, ...account } = accountOf(replayer, end);
  if (!code) return { stages: allUnclear(account), findings: [] };
  const finding: Finding = { ...account, code, stage: 'pile' };
  return { stages: unplayable(finding, replayer.source), findings: [finding] };
}

/** A program that wants its moves in a form that the checker does not type. */
export function judgeOtherSpelling(replayer: Replayer, end: DeadEnd): Judged {
  const { sentence, game } = accountOf(replayer, end);
  const why = 'It can only answer with how many marbles to take, as in the lab.';
  return { stages: allUnclear({ sentence: `${sentence} ${why}`, game }), findings: [] };
}

/** The crashes and hangs that lie behind one choice in a menu, when another leads to a game. */
export function brokenChoices(replayer: Replayer, { deadEnds, setUps }: Search): Finding[] {
  const stage = mayHaveComputer(replayer.source) ? 'computer' : 'pile';
  return deadEnds.flatMap((end) => {
    const isChosen = end.setUp.answers.some(({ isChoice }) => isChoice);
    const isUsualPile = [undefined, ...setUps.map(pileOf)].includes(pileOf(end.setUp));
    if (!isChosen || !isUsualPile || !isBroken(end.pause)) return [];
    const { code, ...account } = accountOf(replayer, end);
    return code ? { ...account, code, stage } : [];
  });
}
