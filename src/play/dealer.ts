import { rulesOf } from '../games/catalogue';
import { Random } from '../games/random';
import type { Rules } from '../games/rules';
import type { Dictionary, WordList } from '../games/vocabulary';
import { Refusal } from '../refusal';
import { randomCode, randomId, randomSecret } from '../secrets';
import type { StoredChallenge } from '../store/challenges';
import { opening, seated } from './online';
import { firstReason } from './ranking';
import type { GameRecord } from './record';
import { seatsFor } from './seats';
import type { CommonOptions } from './types';

export interface Words {
  dictionary: Dictionary;
  /** Throws `invalid-setup` if there is no such list. */
  list(id: string): Promise<WordList>;
}

/** What the rounds of a series have in common, and hand on from one to the next. */
type Series = Pick<GameRecord, 'kind' | 'seed' | 'seeded' | 'challenge' | 'online' | 'setup' | 'seats' | 'bestScore'>;

interface Origin {
  challenge: StoredChallenge | null;
  /** The creator's, in an online game. */
  token: string | null;
}

export function firstRound(
  rules: Rules,
  options: CommonOptions,
  words: Words,
  now: Date,
  { challenge, token }: Origin = { challenge: null, token: null },
): Promise<GameRecord> {
  const { online, secondsPerMove = null } = options;
  if (secondsPerMove !== null && !online) {
    throw new Refusal(
      'invalid-setup',
      'Only an online game has a clock. Add "online": true, or leave out `secondsPerMove`.',
    );
  }
  const seats = seatsFor(rules, options);
  const series: Series = {
    kind: rules.kind,
    seed: challenge?.seed ?? options.seed ?? randomSecret(),
    seeded: options.seed !== undefined,
    seats: token === null ? seats : seated(seats, token),
    online: online ? { joinCode: randomCode(), secondsPerMove } : null,
    challenge: challenge && { id: challenge.id, closesAt: challenge.closesAt?.toISOString() ?? null },
    setup: challenge?.setup ?? rules.setUp(options),
    bestScore: null,
  };
  return dealRound(series, null, words, now);
}

export function nextRound(finished: GameRecord, words: Words, now: Date): Promise<GameRecord> {
  const seats = finished.seats.map((seat) => ({ ...seat, outcome: null }));
  return dealRound({ ...finished, seats }, finished, words, now);
}

export async function listFor(rules: Rules, setup: object, round: number, words: Words): Promise<WordList | null> {
  const id = rules.wordList?.(setup, round) ?? null;
  return id === null ? null : words.list(id);
}

async function dealRound(series: Series, previous: GameRecord | null, words: Words, now: Date): Promise<GameRecord> {
  const { kind, seed, seeded, challenge, online, setup, seats, bestScore } = series;
  const rules = rulesOf(kind);
  const round = (previous?.round ?? 0) + 1;
  const list = await listFor(rules, setup, round, words);
  const state = rules.deal(setup, {
    random: new Random(`deal ${round} ${seed}`),
    round,
    seats: seats.length,
    previous: previous?.state ?? null,
    list,
    dictionary: words.dictionary,
  });

  const streak = previous && rules.scoring?.carriesOn?.(previous.state) ? previous : null;
  const standard = !seeded && rules.scoring?.isStandard(setup) && list?.standard !== false;
  const time = now.toISOString();
  return {
    id: randomSecret(),
    kind,
    version: 0,
    ...opening({ kind, online, seats, state }),
    seed,
    seeded,
    challenge,
    online,
    setup,
    state,
    round,
    seats,
    moveCount: 0,
    lastMoves: [],
    plan: null,
    bestScore,
    unrankedBecause: firstReason(
      seats.length > 1 && 'multiplayer',
      !standard && !challenge && 'custom-options',
      challenge && previous && !streak && 'repeat-attempt',
      streak?.unrankedBecause ?? null,
    ),
    entryId: streak?.entryId ?? randomId(),
    nextGameId: null,
    createdAt: time,
    updatedAt: time,
    turnStartedAt: time,
    endedAt: null,
  };
}
