import { at } from '../../games/lists';
import type { Rules } from '../../games/rules';
import { invalidSetup, Refusal } from '../../refusal';
import { findChallenge, NO_SUCH_CHALLENGE } from '../../challenges/challenges';
import { nameKey } from '../../people/names';
import { digest } from '../../secrets';
import { beginAttempt, type ChallengeStore, type StoredChallenge } from '../../store/challenges';
import type { LiveGames } from '../live-games';
import type { GameRecord, Games } from '../record';
import type { CommonOptions } from '../types';

/** The options that say who plays and how; all others would change the deal. */
const ENTRANT_OPTIONS: string[] = [
  'challenge',
  'players',
  'online',
  'secondsPerMove',
] satisfies (keyof CommonOptions)[];

/** The challenge that a request for a new game takes part in, if any. */
export async function challengeFor(
  store: ChallengeStore,
  rules: Rules,
  options: CommonOptions,
): Promise<StoredChallenge | null> {
  if (options.challenge === undefined) return null;
  const challenge = await findChallenge(store, options.challenge);
  if (!challenge) throw invalidSetup(NO_SUCH_CHALLENGE.message, NO_SUCH_CHALLENGE.detail);
  if (challenge.kind !== rules.kind) {
    throw new Refusal('invalid-setup', 'That challenge is for another game.', {
      remedy: { do: 'deal-other-kind', kind: challenge.kind },
    });
  }

  const extra = Object.keys(options).filter((name) => !ENTRANT_OPTIONS.includes(name));
  if (extra.length > 0) {
    throw invalidSetup(
      'A challenge is the same for everyone, so its options cannot be changed.',
      `A challenge deals everyone the same game. Leave out: ${extra.join(', ')}.`,
    );
  }
  if (options.players?.length !== 1 || options.players[0]?.name === undefined) {
    throw invalidSetup(
      'A challenge is played alone, and needs your name.',
      'A challenge is played alone and under a name. Add "players": [{"name": "…"}].',
    );
  }
  return challenge;
}

/**
 * Stores a first round. In a challenge only the first under its player's name stays ranked, and a repeat of the request
 * that dealt that one gets it back.
 */
export async function createGame(
  { games, liveGames, challenges }: { games: Games; liveGames: LiveGames; challenges: ChallengeStore },
  game: GameRecord,
  key: string | null,
): Promise<GameRecord> {
  if (!game.challenge) {
    await liveGames.create(game);
    return game;
  }
  const { name, tokenDigest } = at(game.seats, 0);
  const retryKey = key === null ? null : digest(JSON.stringify([tokenDigest, key]));
  const attempt = { challengeId: game.challenge.id, nameKey: nameKey(name ?? ''), gameId: game.id, retryKey };

  let first = await challenges.firstAttempt(attempt);
  if (!first && (await liveGames.create(game, beginAttempt(attempt)))) return game;
  // Two attempts at once may both have found the name free. The database took only one.
  first ??= await challenges.firstAttempt(attempt);
  const dealtBefore = retryKey !== null && first?.retryKey === retryKey && (await games.read(first.gameId));
  if (dealtBefore) return dealtBefore;

  const repeat: GameRecord = {
    ...game,
    challenge: { ...game.challenge, isAttempt: false },
    unrankedBecause: 'repeat-attempt',
  };
  await liveGames.create(repeat);
  return repeat;
}
