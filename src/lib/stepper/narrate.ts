import type { Statement } from '$lib/python/recording';
import type { Frame, LoopEvent, LoopReason, Step, Variable } from '$lib/python/step';
import type { Trace } from '$lib/python/trace';

// Each function gives plain text, in which code stands between backticks.

const LONGEST_QUOTE = 48;

const REASONS: Record<LoopReason, string> = {
  test: 'its condition is false',
  exhausted: 'it has no items left',
  break: '`break` leaves it',
  return: '`return` leaves it',
  exception: 'an error leaves it',
  exit: 'the program exits',
};

function code(text: string): string {
  const line = text.trim().replace(/\s*\n\s*/g, ' ');
  const cut = line.length > LONGEST_QUOTE ? `${line.slice(0, LONGEST_QUOTE)}…` : line;
  return `\`${cut.replaceAll('`', 'ˋ')}\``;
}

function narrateLoop({ count, ended }: LoopEvent): string {
  if (!ended) return `Iteration ${count} begins.`;
  if (count === 0) return `The loop ends before any iteration, because ${REASONS[ended]}.`;
  const when = ended === 'test' || ended === 'exhausted' ? 'after' : 'during';
  return `The loop ends ${when} iteration ${count}, because ${REASONS[ended]}.`;
}

function branch(result: boolean, statement: Statement): string {
  if (result) return 'So the lines under it run.';
  const [other] = statement.orElse;
  if (!other) return 'So the lines under it are skipped.';
  return other.text.startsWith('elif') ? 'So `elif` is checked.' : 'So the lines under `else` run.';
}

function consoleEffects(trace: Trace, index: number): string[] {
  const written = trace.console(index).reduce((sum, { text }) => sum + text.length, 0);
  const runs = trace.console(index + 1);
  const typed = runs.findLast(({ kind, step }) => kind === 'input' && step === index);
  if (typed) return [`read ${typed.text.trim() ? code(typed.text) : 'an empty line'}`];
  if (index === trace.last - 1 && trace.ending.kind === 'input') return ['ask for input'];
  const added = runs.reduce((sum, { text }) => sum + text.length, 0) - written;
  const text = added > 0 ? (runs.at(-1)?.text.slice(-added) ?? '') : undefined;
  if (text === undefined) return [];
  return [`print ${text.trim() ? code(text.slice(0, 500)) : 'an empty line'}`];
}

function changesIn({ variables }: Frame): Variable[] {
  return variables.filter(({ changed }) => changed).slice(0, 2);
}

/** Completes "Line 7 will …". */
function effects(trace: Trace, { index, frames, returns }: Step): string {
  const after = trace.step(index + 1).frames;
  const depth = frames.length - 1;
  const [left] = returns;

  // What follows a return is the work of the line that made the call.
  if (left?.name === frames[depth].name) {
    const { name, kind, repr } = left;
    if (kind === 'exception') return `leave ${code(name)} with ${code(repr)}`;
    const [stored] = after.length <= depth ? changesIn(after[after.length - 1]) : [];
    const then = stored ? `, and ${code(stored.name)} will become ${code(stored.repr)}` : '';
    if (repr !== 'None') return `${kind} ${code(repr)} from ${code(name)}${then}`;
    return [...consoleEffects(trace, index), `end the call of ${code(name)}`].join(' and ');
  }
  const changes = changesIn(after[Math.min(depth, after.length - 1)]).map(
    ({ name, repr, isDefinition }) =>
      isDefinition ? `define ${code(name)}` : `set ${code(name)} to ${code(repr)}`,
  );
  const calls = after.slice(depth + 1, depth + 2).map(({ name }) => `call ${code(name)}`);
  return [...consoleEffects(trace, index), ...changes, ...calls].join(' and ');
}

/** What running this step's line brings about. The values in its condition are shown apart. */
export function narrate(trace: Trace, step: Step, statement: Statement | undefined): string {
  if (step.index === trace.last) {
    return trace.ending.kind === 'input'
      ? `Line ${step.line} is waiting for input.`
      : 'The program has finished.';
  }
  const loops = step.loopEvents.slice(0, 2).map(narrateLoop);
  if (step.test && statement?.kind === 'if') return branch(step.test.result, statement);
  const isTurn = statement?.kind === 'while' || statement?.kind === 'break';
  if (isTurn && loops.length > 0) return loops.join(' ');
  if (statement?.kind === 'continue')
    return `Line ${step.line} will go back to the top of the loop.`;

  const { ending } = trace;
  if (step.index === trace.last - 1 && ending.kind === 'error' && ending.line === step.line) {
    return `Line ${step.line} will fail.`;
  }

  const said = effects(trace, step);
  if (!said && loops.length > 0) return loops.join(' ');
  return [`Line ${step.line} will ${said || 'run next'}.`, ...loops].join(' ');
}
