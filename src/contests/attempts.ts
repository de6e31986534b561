import { pageByAge, type Page, type PageRequest } from '../common/paging';
import { at } from '../kit/arrays';
import { phrase } from '../kit/message';
import { invalidSetup, Refusal } from '../kit/refusal';
import type { Rulebook } from '../kit/rulebook';
import type { Word } from '../kit/vocabulary';
import type { Caller } from '../people/caller';
import { may } from '../people/rights';
import type { Dealer } from '../play/dealing/dealer';
import type { LiveGames } from '../play/live-games';
import type { GameRecord } from '../play/record';
import {
  endsSeries,
  finalScore,
  isTimeUp,
  missedIn,
  scoreOf,
  secondsOf,
  unrankedAt,
  wasGivenUp,
} from '../play/results/ranking';
import type { AttemptStore, KnownAttempt } from '../store/attempts';
import { isArena, isClosed, type StoredChallenge } from '../store/challenges';
import type { PlayerRow, PlayerStore } from '../store/players';
import type { ResultStore } from '../store/results';
import type { AnswerKey, Attempt } from './attempt-types';
import type { ChallengeOwners } from './owners';

/** Small enough that reading a page holds nobody up. */
const PAGE_SIZE = 25;

export interface AttemptsParts {
  rulebook: Rulebook;
  owners: ChallengeOwners;
  stores: { attempts: AttemptStore; players: PlayerStore; results: ResultStore };
  liveGames: LiveGames;
  dealer: Dealer;
  now: () => Date;
}

type Progress = Omit<Attempt, 'id' | 'name' | 'playerId' | 'externalId' | 'rankedScore' | 'repeats' | 'startedAt'>;

/** A challenge's results, as its owner sees them. They are read from the games, which stay as long as it does. */
export class Attempts {
  constructor(private readonly parts: AttemptsParts) {}

  async page(challengeId: string, caller: Caller, request: PageRequest): Promise<Page<Attempt>> {
    const { owners, stores, liveGames } = this.parts;
    const challenge = await owners.find(challengeId, caller, "read a challenge's results");
    const page = await pageByAge('attempts', request, (slice) => stores.attempts.ofChallenge(challenge.id, slice));
    const players = await stores.players.findMany(page.items.flatMap(({ playerId }) => playerId ?? []));
    const items = page.items.map(async (row): Promise<Attempt> => {
      const game = isArena(challenge) ? null : await liveGames.findIfKept({ kind: challenge.kind, id: row.gameId });
      const name = game?.seats[0]?.name ?? row.name;
      return {
        id: row.id,
        ...(row.playerId === null
          ? { name, playerId: null, externalId: null }
          : identityOf(players.get(row.playerId), challenge, caller)),
        ...(game ? progressOf(game, challenge, this.parts.now()) : storedProgress(row, challenge)),
        rankedScore: await stores.results.rankedScore(row.entryId),
        repeats: row.repeats,
        startedAt: row.startedAt?.toISOString() ?? null,
      };
    });
    return { ...page, items: await Promise.all(items) };
  }

  async all(challengeId: string, caller: Caller): Promise<Attempt[]> {
    const attempts: Attempt[] = [];
    let cursor: string | undefined;
    do {
      const { items, nextCursor } = await this.page(challengeId, caller, { limit: PAGE_SIZE, cursor });
      attempts.push(...items);
      cursor = nextCursor ?? undefined;
    } while (cursor !== undefined);
    return attempts;
  }

  async remove(challengeId: string, id: string, caller: Caller): Promise<void> {
    const { owners, stores } = this.parts;
    const challenge = await owners.find(challengeId, caller, 'remove an attempt');
    const row = await stores.attempts.find(challenge.id, id);
    if (!row) {
      throw new Refusal('not-found', phrase('attempt.notFound'), {
        detail: "There is no such attempt. Copy its `id` from the challenge's attempts.",
      });
    }
    await stores.attempts.remove(row);
  }

  async answerKey(challengeId: string, caller: Caller): Promise<AnswerKey> {
    const { rulebook, owners, dealer, now } = this.parts;
    const challenge = await owners.find(challengeId, caller, "read a challenge's answers");
    if (isArena(challenge)) throw invalidSetup(phrase('arena.noAnswers'));
    const rules = rulebook.rulesOf(challenge.kind);
    const { state } = await dealer.firstRound(rules, {}, now(), { challenge, sitter: null });
    return { kind: rules.kind, view: rules.view(state, { seat: 0, over: true }) };
  }
}

/** A member may play a stranger's challenge, whose owner must not learn who they are. */
function identityOf(player: PlayerRow | undefined, { groupId }: StoredChallenge, caller: Caller) {
  if (player?.groupId !== groupId) return { name: null, playerId: null, externalId: null };
  const externalId = may(caller, 'read all of a group', { groupId }) ? player.externalId : null;
  return { name: player.name, playerId: player.id, externalId };
}

function progressOf(game: GameRecord, { closesAt, date }: StoredChallenge, now: Date): Progress {
  const { rules } = game;
  const [isOver, unrankedBecause] = [endsSeries(game), unrankedAt(game, now)];
  const isSettled = game.status === 'over' || isClosed(closesAt, now);
  const inRound = rules.missedWords?.(game.state);
  const missed = inRound && (isSettled ? missedIn(game) : (game.challenge?.missedEarlier ?? []));
  // A daily puzzle keeps its answers even from its group's key.
  const unfound =
    date !== null && !isClosed(closesAt, now) ? undefined : inRound && (game.status === 'over' ? [] : inRound);
  return {
    status: isOver ? 'over' : 'playing',
    outcome: isOver ? at(game.seats, 0).outcome : null,
    gaveUp: wasGivenUp(game),
    timeUp: isTimeUp(game),
    score: rules.scoring?.better === 'more' ? scoreOf(game) : finalScore(game),
    seconds: isOver ? secondsOf(game) : null,
    ranked: unrankedBecause === null,
    unrankedBecause,
    ...wordFields(missed, unfound),
  };
}

function wordFields(missed?: Word[], unfound?: Word[]) {
  const texts = (words?: Word[]) => words?.map(({ text }) => text) ?? null;
  const written = (words?: Word[]) => words?.map((word) => word.written ?? word.text) ?? null;
  return {
    missed: texts(missed),
    missedWritten: written(missed),
    unfound: texts(unfound),
    unfoundWritten: written(unfound),
  };
}

/** Of an attempt whose game has expired, or that spans an arena's games. */
function storedProgress({ status, score, isRanked }: KnownAttempt, challenge: StoredChallenge): Progress {
  const unknown = { outcome: null, gaveUp: null, timeUp: null, seconds: null, unrankedBecause: null, ...wordFields() };
  if (isArena(challenge)) return { ...unknown, status: status === 'playing' ? status : 'over', score, ranked: true };
  return { ...unknown, status: 'over', score, ranked: isRanked };
}
