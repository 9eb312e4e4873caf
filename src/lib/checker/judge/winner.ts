import { marbles } from '$lib/engine/words';
import { shapeOf } from '$lib/checker/follow/mode';
import type { Finding } from '../report';
import type { Finish, Game } from './game';

type Reading = 'right' | 'wrong' | 'silent' | 'unread';

function shapes({ lines }: Finish): string[] {
  return lines.map(({ text }) => shapeOf(text));
}

/** `rivals` are the endings of games that the other player won. */
function read(finish: Finish, rivals: Finish[]): Reading {
  const { claims, winner } = finish;
  const named = claims.filter((claim) => claim.winner !== undefined);
  if (named.length > 0) return named.every((claim) => claim.winner === winner) ? 'right' : 'wrong';

  // Whatever the language, words that are also used when the other side wins name nobody.
  const own = finish.lines.map(({ text }) => text);
  const isShared = rivals.some(({ lines }) =>
    own.every((text) => lines.some((l) => l.text === text)),
  );
  if (own.length === 0 || isShared) return finish.mayHaveMore ? 'unread' : 'silent';
  // "You win" in one game and "Hal wins" in the other: Hal is the other player.
  const mirrors = (rival: Finish): boolean =>
    rival.claims.some(
      (known) =>
        known.winner === rival.winner &&
        claims.every(
          (claim) =>
            claim.ofWinning === known.ofWinning && !shapes(rival).includes(shapeOf(claim.text)),
        ),
    );
  return claims.length > 0 && rivals.some(mirrors) ? 'right' : 'unread';
}

function quote(text: string): string {
  return `“${text.length > 70 ? `${text.slice(0, 70)}…` : text}”`;
}

function capital(text: string): string {
  return text[0].toUpperCase() + text.slice(1);
}

/**
 * Adds to each game what is wrong with its ending. It needs them all, because an ending is
 * understood by how it differs from those of games that the other player won.
 */
export function judgeEndings(games: Game[], others: Game[]): void {
  const finishes = others.flatMap(({ finish }) => finish ?? []);
  for (const game of games) {
    const fault = (sentence: string, replay: Finding['game']): unknown =>
      game.findings.push({ code: 'wrong-winner', stage: 'pile', sentence, game: replay });
    // A hint or a debugging line may speak of winning too, but it is not how the game ends.
    const early = game.earlyClaims.find(({ text }) =>
      finishes.some(
        ({ claims }) => claims.length > 0 && claims.every((claim) => claim.text === text),
      ),
    );
    if (early)
      fault(
        `With ${marbles(early.pile)} still left, the program said ${quote(early.text)}.`,
        early.replay,
      );

    const { finish } = game;
    if (!finish || early) continue;
    const { claims, winner, replay } = finish;
    const reading = read(
      finish,
      finishes.filter((rival) => rival.winner !== winner),
    );
    const lost = `${capital(finish.loser)} had to take the last marble`;
    const wrong = claims.find((claim) => (claim.winner ?? winner) !== winner);
    if (wrong) {
      fault(`${lost}, which loses, but the program said ${quote(wrong.text)}.`, {
        ...replay,
        step: wrong.step,
      });
    } else if (reading === 'silent') {
      fault(`${lost}, but the program did not say who won.`, replay);
    } else if (reading === 'unread') {
      const words = quote((claims[0] ?? finish.lines[0])?.text ?? '');
      game.lost = { sentence: `The checker could not tell from ${words} who won.`, replay };
    }
  }
}
