import type { Rules } from '../games/rules';
import { Refusal } from '../refusal';
import { findChallenge } from '../scores/challenges';
import { nameKey } from '../scores/names';
import type { ChallengeAttempt, ChallengeStore, StoredChallenge } from '../store/challenge-store';
import type { GameRecord } from './record';
import type { CommonOptions } from './types';

/** The options that say who plays and how; all others would change the deal. */
const ENTRANT_OPTIONS: string[] = ['challenge', 'players'] satisfies (keyof CommonOptions)[];

/** The challenge that a request for a new game takes part in, if any. */
export async function challengeFor(
  store: ChallengeStore,
  rules: Rules,
  options: CommonOptions,
): Promise<StoredChallenge | null> {
  if (options.challenge === undefined) return null;
  const challenge = await findChallenge(store, options.challenge);
  if (!challenge) throw invalid('There is no such challenge. Check each character of its id.');
  if (challenge.kind !== rules.kind)
    throw invalid(`That challenge is for another game. POST to /v1/games/${challenge.kind}/new.`);

  const extra = Object.keys(options).filter((name) => !ENTRANT_OPTIONS.includes(name));
  if (extra.length > 0) throw invalid(`A challenge deals everyone the same game. Leave out: ${extra.join(', ')}.`);
  if (options.players?.length !== 1 || options.players[0]?.name === undefined) {
    throw invalid('A challenge is played alone and under a name. Add "players": [{"name": "…"}].');
  }
  return challenge;
}

export function attemptAt({ challenge, seats }: GameRecord): ChallengeAttempt | undefined {
  return challenge ? { challengeId: challenge.id, nameKey: nameKey(seats[0]?.name ?? '') } : undefined;
}

function invalid(detail: string): Refusal {
  return new Refusal('invalid-setup', detail);
}
