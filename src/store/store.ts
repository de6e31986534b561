import { AttemptStore } from './attempts';
import { BanStore } from './bans';
import { ChallengeStore } from './challenges';
import { ClockStore } from './clocks';
import { DeletionStore } from './deletions';
import type { Database } from './engine/database';
import { databaseUnavailable } from './engine/failures';
import { WriteQueue } from './engine/write-queue';
import { EventStore } from './events';
import { GameStore, type GameCodec } from './games';
import { GroupStore } from './groups';
import { PlayerStore } from './players';
import { ReceiptStore } from './receipts';
import { ResultStore } from './results';
import { SeasonStore } from './seasons';
import { SeatStore } from './seats';
import { StatStore } from './stats';
import type { UpgradeSetup } from './upgrades/challenges';
import { PastPeriods } from './upgrades/past-periods';
import { WordListStore } from './word-lists';

/** No game can have this id. It is padded because a disk that is all but full may still take a very small write. */
const PROBE = { id: 'health probe', version: 0, data: '{}'.padEnd(64 * 1024), writtenAt: new Date(0) };

/** Everything that is kept, behind one write queue. */
export class Store<Game extends { id: string; version: number }, Move extends { version: number }> {
  readonly games: GameStore<Game, Move>;
  readonly results: ResultStore;
  readonly challenges: ChallengeStore;
  readonly attempts: AttemptStore;
  readonly wordLists: WordListStore;
  readonly players: PlayerStore;
  readonly seats: SeatStore;
  readonly clocks: ClockStore;
  readonly groups: GroupStore;
  readonly stats: StatStore;
  readonly receipts: ReceiptStore;
  readonly deletions: DeletionStore;
  readonly bans: BanStore;
  readonly seasons: SeasonStore;
  readonly events: EventStore;
  readonly pastPeriods: PastPeriods;
  private readonly queue: WriteQueue;
  private readonly stopListening: () => void;

  constructor(
    private readonly database: Database,
    codec: GameCodec<Game>,
    upgradeSetup: UpgradeSetup,
    /** The kinds that are served. The games and challenges of any other stay, but are not listed or found. */
    kinds: string[],
  ) {
    this.queue = new WriteQueue(database);
    this.games = new GameStore(database.reader, this.queue, codec);
    this.results = new ResultStore(database.reader, this.queue);
    this.challenges = new ChallengeStore(database.reader, this.queue, upgradeSetup, kinds);
    this.attempts = new AttemptStore(database.reader, this.queue);
    this.wordLists = new WordListStore(database.reader, this.queue, kinds);
    this.players = new PlayerStore(database.reader, this.queue);
    this.seats = new SeatStore(database);
    this.clocks = new ClockStore(database.reader, this.queue, kinds);
    this.groups = new GroupStore(database.reader, this.queue);
    this.stats = new StatStore(database.reader);
    this.receipts = new ReceiptStore(database.reader, this.queue);
    this.deletions = new DeletionStore(database, this.queue);
    this.bans = new BanStore(database.reader, this.queue);
    this.seasons = new SeasonStore(database.reader, this.queue);
    this.events = new EventStore(database.reader, this.queue);
    this.pastPeriods = new PastPeriods(database.reader, this.queue);
    this.stopListening = database.listen(this.games.feed);
  }

  get waitingWrites(): number {
    return this.queue.length;
  }

  /** Throws `unavailable` unless the database answers and, if writing has been failing, takes a write again. */
  async check(): Promise<void> {
    const where = { id: PROBE.id };
    try {
      await this.database.reader.game.count({ where });
      if (!this.queue.isFailing) return;
      await this.queue.commit({ extraWrites: (writer) => writer.game.upsert({ where, create: PROBE, update: PROBE }) });
      await this.queue.commit({ extraWrites: (writer) => writer.game.deleteMany({ where }) });
    } catch (error) {
      // Whatever the cause, the server is not ready.
      throw databaseUnavailable(error);
    }
  }

  async close(): Promise<void> {
    this.stopListening();
    await this.queue.drained();
    await this.database.close();
  }
}
