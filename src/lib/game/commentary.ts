import type { Player } from '$lib/engine/game';
import { formatHeaps, formatMove, formatNumber } from '$lib/engine/words';
import type { Match } from './match.svelte';

/** A position with more heaps is too long to spell out in passing. */
export const MOST_HEAPS_LISTED = 6;

export function nameOf(match: Match, player: Player): string {
  if (match.values.opponent === 'human') return `Player ${player}`;
  return match.isComputer(player) ? 'The computer' : 'You';
}

/** "You win", "Player 2 wins". */
export function winsLine(match: Match, player: Player): string {
  const name = nameOf(match, player);
  return `${name} ${name === 'You' ? 'win' : 'wins'}`;
}

/** What the last move was, and why the game is over if it is. */
export function lastMoveLine(match: Match): string {
  const { lastMove, position } = match;
  const isEmpty = position.heaps.every((size) => size === 0);
  const stuck = match.winner && !isEmpty ? ' Too few marbles are left for any move.' : '';
  if (!lastMove) return stuck;
  const took = `${nameOf(match, lastMove.by)} took ${formatMove(position.heaps, lastMove)}`;
  if (isEmpty) return `${took}, and so the last marble.`;
  const left =
    position.heaps.length > MOST_HEAPS_LISTED
      ? `${formatNumber(position.heaps[lastMove.heap])} there`
      : formatHeaps(position.heaps);
  return `${took}, leaving ${left}.${stuck}`;
}

/** Whose turn it is, or who has won. */
export function turnLine(match: Match): string {
  if (match.winner) return `${winsLine(match, match.winner)}.`;
  const name = nameOf(match, match.mover);
  return name === 'You' ? 'Your turn.' : `${name}’s turn.`;
}
