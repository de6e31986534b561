import { nameKey } from '../common/name-keys';
import { pageByAge, type Page, type PageRequest } from '../common/paging';
import { at } from '../kit/arrays';
import { Refusal } from '../kit/refusal';
import type { Rulebook } from '../kit/rulebook';
import type { Caller } from '../people/caller';
import { may } from '../people/rights';
import type { Dealer } from '../play/dealing/dealer';
import type { LiveGames } from '../play/live-games';
import type { GameRecord } from '../play/record';
import { endsSeries, finalScore, missedIn, scoreOf, secondsOf, unrankedAt } from '../play/results/ranking';
import { boardOfChallenge } from '../scores/boards';
import type { AttemptStore, StoredAttempt } from '../store/attempts';
import { isClosed, type StoredChallenge } from '../store/challenges';
import type { PlayerRow, PlayerStore } from '../store/players';
import type { ScoreStore, StoredScore } from '../store/scores';
import type { AnswerKey, Attempt } from './attempt-types';
import type { ChallengeOwners } from './owners';

/** Small enough that reading a page holds nobody up. */
const PAGE_SIZE = 25;

export interface AttemptsParts {
  rulebook: Rulebook;
  owners: ChallengeOwners;
  stores: { attempts: AttemptStore; players: PlayerStore; scores: ScoreStore };
  liveGames: LiveGames;
  dealer: Dealer;
  now: () => Date;
}

type Progress = Pick<Attempt, 'status' | 'outcome' | 'score' | 'seconds' | 'ranked' | 'unrankedBecause' | 'missed'>;

/** A challenge's results, as its owner sees them. They are read from the games, which stay as long as it does. */
export class Attempts {
  constructor(private readonly parts: AttemptsParts) {}

  async page(challengeId: string, caller: Caller, request: PageRequest): Promise<Page<Attempt>> {
    const { owners, stores } = this.parts;
    const challenge = await owners.find(challengeId, caller, "read a challenge's results");
    const page = await pageByAge('attempts', request, (slice) => stores.attempts.ofChallenge(challenge.id, slice));
    const [entries, players] = await Promise.all([
      this.oldEntries(challenge, page.items),
      stores.players.findMany(page.items.flatMap(({ playerId }) => playerId ?? [])),
    ]);
    const items = page.items.map(async (row): Promise<Attempt> => {
      const rounds = await this.rounds(challenge, row);
      const [first, game, entry] = [rounds[0], rounds.at(-1), entries.get(row.id)];
      const name = game?.seats[0]?.name ?? entry?.name ?? row.nameKey;
      return {
        id: row.id,
        ...(row.playerId === null
          ? { name, playerId: null, externalId: null }
          : identityOf(players.get(row.playerId), challenge, caller)),
        ...(game ? progressOf(game, challenge, this.parts.now()) : expiredProgress(row, entry)),
        repeats: row.repeats,
        startedAt: row.repeats !== null ? row.createdAt.toISOString() : first?.round === 1 ? first.createdAt : null,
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
    const row = await stores.attempts.find({ challengeId: challenge.id, id });
    if (!row) {
      throw new Refusal('not-found', 'That try could not be found.', {
        detail: "There is no such attempt. Copy its `id` from the challenge's attempts.",
      });
    }
    await stores.attempts.remove(id, (await this.oldEntries(challenge, [row])).get(id)?.id ?? id);
  }

  async answerKey(challengeId: string, caller: Caller): Promise<AnswerKey> {
    const { rulebook, owners, dealer, now } = this.parts;
    const challenge = await owners.find(challengeId, caller, "read a challenge's answers");
    const rules = rulebook.rulesOf(challenge.kind);
    const { state } = await dealer.firstRound(rules, {}, now(), { challenge, sitter: null });
    return { kind: rules.kind, view: rules.view(state, true) };
  }

  /** From the round that the row names to the present one. They differ only where release 1.0.0 dealt some. */
  private async rounds({ kind }: StoredChallenge, { id, gameId }: StoredAttempt): Promise<GameRecord[]> {
    const rounds: GameRecord[] = [];
    let game = await this.parts.liveGames.findIfKept({ kind, id: gameId });
    while (game?.entryId === id) {
      rounds.push(game);
      game = game.nextGameId === null ? null : await this.parts.liveGames.findIfKept({ kind, id: game.nextGameId });
    }
    return rounds;
  }

  /** By attempt. Release 1.0.0 let an attempt's game expire, and then only the name links it to its entry. */
  private async oldEntries({ id }: StoredChallenge, rows: StoredAttempt[]): Promise<Map<string, StoredScore>> {
    const old = rows.filter(({ repeats }) => repeats === null);
    const entries = old.length > 0 ? await this.parts.stores.scores.ofFirstRelease(boardOfChallenge(id)) : [];
    const [byId, byName] = [new Map<string, StoredScore>(), new Map<string, StoredScore>()];
    for (const entry of entries) {
      byId.set(entry.id, entry);
      byName.set(nameKey(entry.name), entry);
    }
    return new Map(
      old.flatMap((row) => {
        const entry = byId.get(row.id) ?? byName.get(nameKey(row.nameKey));
        return entry ? [[row.id, entry]] : [];
      }),
    );
  }
}

/** A member may play a stranger's challenge, whose owner must not learn who they are. */
function identityOf(player: PlayerRow | undefined, { groupId }: StoredChallenge, caller: Caller) {
  if (player?.groupId !== groupId) return { name: null, playerId: null, externalId: null };
  const externalId = may(caller, 'manage a group', { groupId }) ? player.externalId : null;
  return { name: player.name, playerId: player.id, externalId };
}

function progressOf(game: GameRecord, { closesAt }: StoredChallenge, now: Date): Progress {
  const { rules } = game;
  const [isOver, unrankedBecause] = [endsSeries(game), unrankedAt(game, now)];
  const isSettled = game.status === 'over' || isClosed(closesAt, now);
  return {
    status: isOver ? 'over' : 'playing',
    outcome: isOver ? at(game.seats, 0).outcome : null,
    score: rules.scoring?.better === 'more' ? scoreOf(game) : finalScore(game),
    seconds: isOver ? secondsOf(game) : null,
    ranked: unrankedBecause === null,
    unrankedBecause,
    missed: rules.missedWords ? (isSettled ? missedIn(game) : (game.challenge?.missedEarlier ?? [])) : null,
  };
}

function expiredProgress(row: StoredAttempt, entry: StoredScore | undefined): Progress {
  const unknown = { outcome: null, seconds: null, unrankedBecause: null, missed: null };
  return { ...unknown, status: 'over', score: row.score ?? entry?.score ?? null, ranked: entry ? true : null };
}
