// A guest's ranked score reaches a leaderboard only once it has a name. Until then the device keeps the way back to it.
import type { Game } from '../api/types';
import { recall, remember, type UnsavedScore } from '../storage';

/** Whether a finished game could go on a leaderboard, and is on none. */
export function isUnsaved({ highScore, challenge, players }: Game): boolean {
  return Boolean(highScore?.rank) && !highScore?.entryId && challenge === null && !players[0]?.playerId;
}

export function unsavedScores(): UnsavedScore[] {
  return known().filter(({ settled }) => !settled);
}

/** Each round of a streak takes the place of the one before. */
export function noteScore(game: Game): void {
  const { id, kind, score, highScore } = game;
  if (score === null || !highScore?.rank) return;
  settleScores((each) => each.nextId === id || (each.id === id && !isUnsaved(game)));
  if (isUnsaved(game) && !known().some((each) => each.id === id)) keep([...known(), { id, kind, score }]);
}

export function noteStreakGoesOn(id: string, nextId: string): void {
  keep(known().map((each) => (each.id === id ? { ...each, nextId } : each)));
}

/** They stay known, so that looking at such a game again does not bring its score back. */
export function settleScores(isSettled: (score: UnsavedScore) => boolean): void {
  keep(known().map((each) => (isSettled(each) ? { ...each, settled: true } : each)));
}

function known(): UnsavedScore[] {
  return recall('unsaved', 'own') ?? [];
}

function keep(scores: UnsavedScore[]): void {
  remember('unsaved', 'own', scores);
}
