import { addDays } from '../common/calendar';
import { digest, isRandomId, randomSecret } from '../common/secrets';
import { at } from '../kit/arrays';
import { phrase } from '../kit/message';
import { invalidSetup, Refusal } from '../kit/refusal';
import type { Rules } from '../kit/rules';
import { denial, playerOf, requirePlayer, unknownCredential, type Caller } from '../people/caller';
import { calendarOfCaller, endIn, todayIn, type Calendar } from '../people/days';
import { earlierReceipt, receiptFor, requireUnguessable } from '../people/receipts';
import { entrantKeyOf, type Contests, type Entered } from '../play/challenge-rounds';
import type { LiveGames } from '../play/live-games';
import type { GameRecord, Games } from '../play/record';
import { endsSeries } from '../play/results/ranking';
import type { CommonOptions, RequestContext } from '../play/types';
import { attemptReceipt, countRepeat, type AttemptStore, type StoredAttempt } from '../store/attempts';
import { isArena, isClosed, isForPlayers, type StoredChallenge } from '../store/challenges';
import { inCalendar, NO_SUCH_CHALLENGE, type Challenges } from './challenges';
import { noDailyIn, type Dailies } from './daily';
import { notOpenUntil } from './times';

/** The options that say who plays and how; all others would change the deal. */
const ENTRANT_OPTIONS: string[] = [
  'challenge',
  'daily',
  'players',
  'online',
  'secondsPerMove',
  'rematch',
] satisfies (keyof CommonOptions)[];

export interface EntrantsParts {
  challenges: Challenges;
  dailies: Dailies;
  store: AttemptStore;
  games: Games;
  liveGames: LiveGames;
  now: () => Date;
}

/** Who may take part in a challenge, and which of their games is their one attempt. */
export class Entrants implements Contests {
  constructor(private readonly parts: EntrantsParts) {}

  async challengeFor(rules: Rules, options: CommonOptions, caller: Caller): Promise<StoredChallenge | null> {
    if (options.challenge === undefined && !options.daily) return null;
    const calendar = calendarOfCaller(caller);
    const challenge = inCalendar(await this.named(rules, options, caller), calendar);
    if (isForPlayers(challenge) && requirePlayer(caller, 'This challenge').groupId !== challenge.groupId) {
      const whom = challenge.groupId === null ? 'the players of no group' : "its group's members";
      throw denial(caller, `This challenge is for ${whom}.`, phrase('challenge.otherPlayers'));
    }
    requireOpen(challenge, calendar, this.parts.now());

    const allowed = isArena(challenge) ? ['challenge'] : ENTRANT_OPTIONS;
    const extra = Object.keys(options).filter((name) => !allowed.includes(name));
    if (extra.length > 0) {
      throw invalidSetup(
        phrase('challenge.fixedOptions'),
        `A challenge deals everyone the same game. Leave out: ${extra.join(', ')}.`,
      );
    }
    const { players = [{}] } = options;
    if (players.length !== 1 || (players[0]?.name === undefined && !playerOf(caller))) {
      throw invalidSetup(
        phrase('challenge.needsName'),
        'A challenge is played alone and under a name. Send "name", or one name in "players".',
      );
    }
    return challenge;
  }

  async enter(
    challenge: StoredChallenge,
    deal: (from: StoredChallenge) => Promise<GameRecord>,
    { idempotencyKey }: RequestContext,
  ): Promise<Entered> {
    const { games, liveGames, store } = this.parts;
    const game = await deal(challenge);
    const isOpen = !isClosed(challenge.closesAt, new Date(game.createdAt));
    const { tokenDigest, player } = at(game.seats, 0);
    const attempt: StoredAttempt = {
      id: game.entryId,
      challengeId: challenge.id,
      nameKey: entrantKeyOf(game),
      playerId: player?.id ?? null,
      gameId: game.id,
      status: 'playing',
      score: null,
      repeats: 0,
      metIn: null,
      createdAt: new Date(game.createdAt),
    };
    // A repeat is known by its name and its key, whatever else it asks for.
    const receipt = idempotencyKey === null ? undefined : attemptReceipt(receiptFor(idempotencyKey, [tokenDigest], {}));

    let first = await store.ofEntrant(challenge, attempt);
    if (!first && isOpen && (await liveGames.create(game, { attempts: [{ action: 'begin', attempt }] }, receipt)))
      return { game, isResumed: false };
    // Two attempts at once may both have found none before them. The database took only one.
    first ??= await store.ofEntrant(challenge, attempt);
    const gameId = first?.gameId;
    const isRetry = receipt && gameId && (await earlierReceipt(receipt, (key) => games.receipt(gameId, key)));
    // Anyone can give a name, so only a player is given their attempt back.
    const isUnderWay = player !== null && first?.status === 'playing';
    if (first && (isRetry || isUnderWay)) {
      // Looking at it ends it if its time has run out.
      const present = await liveGames.findIfKept({ kind: game.kind, id: first.gameId });
      const isResumed = present !== null && isUnderWay && !endsSeries(present);
      if (present && (isRetry || isResumed)) return { game: present, isResumed };
    }

    const dealt = isOpen ? game : await deal(forPractice(game.rules, challenge, first !== null));
    const repeat: GameRecord = {
      ...dealt,
      challenge: dealt.challenge && { ...dealt.challenge, isAttempt: false },
      unrankedBecause: isOpen ? 'repeat-attempt' : 'challenge-closed',
    };
    if (!(await liveGames.create(repeat, countRepeat({ challengeId: challenge.id, nameKey: attempt.nameKey }))))
      throw unknownCredential();
    return { game: repeat, isResumed: false };
  }

  seatTokenFor({ seed }: StoredChallenge, { players }: CommonOptions, idempotencyKey: string): string {
    requireUnguessable(idempotencyKey);
    return digest(JSON.stringify([seed, players, idempotencyKey]));
  }

  private async named(rules: Rules, { challenge: id, daily }: CommonOptions, caller: Caller): Promise<StoredChallenge> {
    if (id === undefined) {
      if (!rules.scoring) throw invalidSetup(noDailyIn(rules));
      requirePlayer(caller, 'The daily puzzle');
      return this.parts.dailies.find(rules, caller, calendarOfCaller(caller));
    }
    if (daily) {
      throw invalidSetup(phrase('challenge.orDaily'), 'Send either `daily` or `challenge`, not both.');
    }
    const challenge = await this.parts.challenges.find(id);
    if (!challenge) throw invalidSetup(NO_SUCH_CHALLENGE.sentence, NO_SUCH_CHALLENGE.detail);
    if (challenge.kind === rules.kind) return challenge;
    throw new Refusal('invalid-setup', phrase('challenge.otherGame'), {
      remedy: { do: 'deal-other-kind', kind: challenge.kind },
    });
  }
}

/** Once closed, any challenge but an arena can still be played for practice. */
function requireOpen(challenge: StoredChallenge, calendar: Calendar, now: Date): void {
  const { date, opensAt, closesAt } = challenge;
  // Someone further east may have passed on the id of tomorrow's puzzle.
  if (date !== null && date > todayIn(calendar, now)) throw notOpenUntil(endIn(calendar, addDays(date, -1)), now);
  if (!isClosed(closesAt, now)) {
    if (opensAt && opensAt > now) throw notOpenUntil(opensAt, now);
  } else if (isArena(challenge)) throw new Refusal('not-open', phrase('arena.closed'));
}

/**
 * A closed challenge may be opened again, so its games get a seed of their own. Where any seed would show its answers,
 * someone who still has their try gets the game's usual options. A daily puzzle never reopens, and keeps its deal.
 */
function forPractice(rules: Rules, challenge: StoredChallenge, hasTried: boolean): StoredChallenge {
  const { setup, wordList, date } = challenge;
  if (date !== null) return challenge;
  const showsAnswers = isRandomId(wordList ?? '') || rules.scoring?.isFixed?.(setup);
  return {
    ...challenge,
    isLive: null,
    seed: randomSecret(),
    setup: showsAnswers && !hasTried ? rules.setUp({}) : setup,
  };
}
