import type { Sandbox } from '$lib/python/sandbox/sandbox';
import { adviseOn } from './advice';
import { learnMode, type Mode } from './follow/mode';
import { Replayer } from './follow/replayer';
import { findSetUps, type Search } from './follow/set-up';
import { findOtherSpelling } from './follow/spelling';
import { checkFunctions, type FunctionChecks } from './functions';
import { examine, type Examination } from './judge/examine';
import { brokenChoices, judgeOtherSpelling, judgeUnplayed } from './judge/unplayed';
import type { Report } from './report';
import { judgePlayed } from './verdicts';

const NO_FUNCTIONS: FunctionChecks = { functions: [], answers: [], suspects: [] };

/** Judges a lab program by playing it. Aborting stops the sandbox, and rejects with the reason. */
export async function checkProgram(
  sandbox: Sandbox,
  source: string,
  signal?: AbortSignal,
): Promise<Report> {
  const stop = (): void => sandbox.stop();
  signal?.addEventListener('abort', stop);
  try {
    const replayer = new Replayer(sandbox, source, signal);
    const search = await findSetUps(replayer);
    const otherSpelling = await findOtherSpelling(replayer, search);
    const modes = otherSpelling ? [] : await learnModes(replayer, search);
    const { suspects, ...alone } = replayer.killed
      ? NO_FUNCTIONS
      : await checkFunctions(sandbox, source);
    const exams = await examineModes(modes, suspects);
    signal?.throwIfAborted();
    const judged = otherSpelling
      ? judgeOtherSpelling(replayer, otherSpelling)
      : exams.length > 0
        ? judgePlayed(exams, brokenChoices(replayer, search))
        : judgeUnplayed(replayer, search);
    return { ...judged, ...alone, advice: adviseOn(source, exams) };
  } finally {
    signal?.removeEventListener('abort', stop);
  }
}

async function learnModes(replayer: Replayer, { setUps }: Search): Promise<Mode[]> {
  const modes: Mode[] = [];
  for (const setUp of setUps) {
    const mode = await learnMode(replayer, setUp);
    if (mode) modes.push(mode);
  }
  return modes;
}

/**
 * Examines each line-up that the menus offer: two people, or the computer first or second. Of
 * several ways to the same line-up, such as an easy and a hard computer, the best one counts.
 */
async function examineModes(modes: Mode[], suspects: number[]): Promise<Examination[]> {
  const best = new Map<string, Examination>();
  const badness = ({ findings }: Examination): number =>
    findings.reduce((sum, { code }) => sum + (code === 'computer-weak' ? 1.5 : 1), 0);
  for (const mode of modes) {
    const lineUp = `${mode.computer !== undefined} ${mode.computerOpens} ${mode.starter}`;
    const rival = best.get(lineUp);
    if (!mode.gauge || (rival && badness(rival) === 0)) continue;
    const exam = await examine(mode, mode.gauge, suspects);
    if (!rival || badness(exam) < badness(rival)) best.set(lineUp, exam);
  }
  return [...best.values()];
}
