import { phrase, type Phrase } from '../../kit/message';
import type { Word } from '../../kit/vocabulary';
import { isClosed } from '../../store/challenges';
import { boardOfChallenge, MAX_SECONDS } from '../../store/listings';
import type { Achievement } from '../../store/writes/results';
import { isInArena, type GameRecord } from '../record';
import type { UnrankedReason } from '../types';

/** In the order in which they are given: a game shows only the first that applies. */
const UNRANKED_REASONS: UnrankedReason[] = [
  'multiplayer',
  'custom-options',
  'challenge-closed',
  'repeat-attempt',
  'hint',
];

export function whyUnranked(reason: UnrankedReason): Phrase {
  return phrase(`unranked.${reason}`);
}

export function firstReason(...reasons: (UnrankedReason | null | false)[]): UnrankedReason | null {
  return UNRANKED_REASONS.find((reason) => reasons.includes(reason)) ?? null;
}

/** A challenge may close under a game that nobody is touching, so until the game ends this depends on the time. */
export function unrankedAt(game: GameRecord, now: Date): UnrankedReason | null {
  const { challenge, endedAt } = game;
  const closed =
    challenge && challenge.live !== 'cut' && isClosed(challenge.closesAt, endedAt ? new Date(endedAt) : now);
  return closed ? firstReason(game.unrankedBecause, 'challenge-closed') : game.unrankedBecause;
}

function scoringOf(game: GameRecord) {
  return game.seats.length === 1 ? game.rules.scoring : undefined;
}

/** Whether its score may span several rounds, which then share one entry. */
export function isStreak(game: GameRecord): boolean {
  return scoringOf(game)?.carriesOn !== undefined;
}

/** Whether a live round's close ended it, or its streak. */
export function isTimeUp({ challenge }: GameRecord): boolean {
  return challenge?.live === 'cut';
}

/** Whether the score so far is what counts at a live round's close. */
export function isRace(game: GameRecord): boolean {
  return game.challenge?.live !== undefined && scoringOf(game)?.better === 'more';
}

/** In a race, the wait for the close is not counted against a score. */
export function withTimeOfScore(before: GameRecord, game: GameRecord): GameRecord {
  if (!game.challenge || !isRace(game) || (scoreOf(game) ?? 0) <= (scoreOf(before) ?? 0)) return game;
  const secondsToScore = secondsOf({ ...game, endedAt: game.updatedAt }) ?? undefined;
  return { ...game, challenge: { ...game.challenge, secondsToScore } };
}

/** Whether it is over, and no later round carries its score on. */
export function endsSeries(game: GameRecord): boolean {
  return game.status === 'over' && (isTimeUp(game) || !scoringOf(game)?.carriesOn?.(game.state));
}

/** Whether it is over, and the round that carries its score on has not been dealt. */
export function isPaused(game: GameRecord): boolean {
  return game.status === 'over' && game.nextGameId === null && !endsSeries(game);
}

export function wasGivenUp(game: GameRecord): boolean {
  return endsSeries(game) && !isTimeUp(game) && game.rules.outcomes(game.state) === null;
}

export function scoreOf(game: GameRecord): number | null {
  return scoringOf(game)?.score(game.state) ?? null;
}

export function boardOf(game: GameRecord): string | null {
  if (isInArena(game)) return null;
  return game.challenge ? boardOfChallenge(game.challenge.id) : (scoringOf(game)?.board(game.setup) ?? null);
}

/** The score of a finished game. Few turns are no feat in a game that was given up. */
export function finalScore(game: GameRecord): number | null {
  const counts = scoringOf(game)?.better === 'more' || game.seats[0]?.outcome === 'won';
  return game.status === 'over' && counts ? scoreOf(game) : null;
}

export function shownScore(game: GameRecord): number | null {
  return game.status === 'over' ? finalScore(game) : scoreOf(game);
}

export function bestScoreWith(game: GameRecord): number | null {
  const score = finalScore(game);
  if (score === null || game.bestScore === null) return score ?? game.bestScore;
  return (scoringOf(game)?.better === 'fewer' ? Math.min : Math.max)(score, game.bestScore);
}

/** What the game would put on its leaderboard; null if it cannot be entered. */
export function achievementOf(game: GameRecord): Achievement | null {
  const [score, board] = [finalScore(game), boardOf(game)];
  const isFewer = scoringOf(game)?.better === 'fewer';
  if (score === null || (!isFewer && score <= 0)) return null;
  if (board === null || game.endedAt === null || game.unrankedBecause !== null) return null;
  if (game.seats[0]?.erased) return null;
  const merit = isFewer ? 0 - score : score;
  const seconds = game.challenge?.secondsToScore ?? secondsOf(game);
  return { id: game.entryId, board, score, merit, seconds, achievedAt: new Date(game.endedAt) };
}

/** The whole seconds from a finished game's deal to its end, with those of its streak's earlier rounds. */
export function secondsOf({ earlierSeconds, createdAt, endedAt }: GameRecord): number | null {
  if (earlierSeconds === null || endedAt === null) return null;
  // The servers that dealt and ended it may disagree about the time.
  const seconds = Math.max(0, Math.floor((Date.parse(endedAt) - Date.parse(createdAt)) / 1000));
  return Math.min(earlierSeconds + seconds, MAX_SECONDS);
}

/** The words that a challenge's game and the earlier rounds of its streak have missed. */
export function missedIn({ rules, state, challenge }: GameRecord): Word[] {
  return [...(challenge?.missedEarlier ?? []), ...(rules.missedWords?.(state) ?? [])];
}
