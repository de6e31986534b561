import { Attempts } from '../contests/attempts';
import { Challenges } from '../contests/challenges';
import { Dailies } from '../contests/daily';
import { Entrants } from '../contests/entrants';
import { ChallengeOwners } from '../contests/owners';
import type { ThreadPool } from '../jobs/pool';
import type { Rulebook } from '../kit/rulebook';
import { Bans } from '../people/bans';
import { Spectators } from '../contests/spectators';
import { Codes } from '../people/codes';
import { Creations } from '../people/creations';
import { Credentials } from '../people/credentials';
import { Deletions } from '../people/deletions';
import { Feed } from '../people/feed';
import { Groups } from '../people/groups';
import { Players } from '../people/players';
import { Advisers } from '../play/advice/advisers';
import { Dealer } from '../play/dealing/dealer';
import { expireGames } from '../play/expiry';
import { Exporter } from '../play/export';
import { GameJobs } from '../play/game-jobs';
import { LiveGames } from '../play/live-games';
import { Matching } from '../play/opponents/matching';
import { Rematches } from '../play/opponents/rematches';
import { Play } from '../play/play';
import { PlayerGames } from '../play/player-games';
import { Presenter } from '../play/present';
import type { GameRecord, MoveRecord } from '../play/record';
import { Announcer, type OnGameEnd } from '../play/results/announcer';
import { Timekeeper } from '../play/turns/timekeeper';
import { Uptime } from '../play/turns/uptime';
import { Watchers } from '../play/watchers';
import { Boards } from '../scores/boards';
import { HighScores } from '../scores/high-score';
import { Leaderboards } from '../scores/leaderboards';
import { Moderation } from '../scores/moderation';
import { Stats } from '../scores/stats';
import type { Spec } from '../spec/openapi';
import type { Store } from '../store/store';
import { ENGLISH } from '../text/languages';
import { everythingIn } from '../words/built-in';
import type { WordLibrary } from '../words/library';
import { WordListUploads } from '../words/uploads';
import { stepsUntilDone, type Chore } from './housekeeping';
import type { Log } from './log';
import type { Settings } from './settings';

export interface Resources {
  rulebook: Rulebook;
  spec: Spec;
  store: Store<GameRecord, MoveRecord>;
  threads: ThreadPool;
  words: WordLibrary;
  onGameEnd: OnGameEnd | undefined;
  log: Log;
  now: () => Date;
  /** Aborted when the server begins to stop. */
  stop: AbortSignal;
}

/** What every way in calls. None of it knows a transport. */
export type CoreServices = ReturnType<typeof createServices>['services'];

/** Makes the services and hands each what it needs. `chores` are for the hourly housekeeping. */
export function createServices(resources: Resources, settings: Settings) {
  const { rulebook, spec, store, threads, words, onGameEnd, log, now, stop } = resources;
  const { games, attempts } = store;
  const { dictionary } = words;
  const jobs = new GameJobs(rulebook, threads, dictionary);
  const dealer = new Dealer(
    words,
    jobs,
    rulebook.games,
    settings.defaultLanguage === ENGLISH ? null : everythingIn(settings.defaultLanguage),
  );
  const { groupLists } = dealer;
  const advisers = new Advisers({ games, dealer, dictionary, jobs });
  const uptime = new Uptime(() => store.check(), now);
  const boards = new Boards(rulebook);
  const presenter = new Presenter(new HighScores(store.results, store.groups, now), store.seats, now);
  const announcer = new Announcer(onGameEnd, store, presenter, log);
  const liveGames = new LiveGames(rulebook, games, attempts, advisers, uptime, now, (game) => announcer.announce(game));
  const playerGames = new PlayerGames(rulebook.kinds, store.seats, games, liveGames, presenter, advisers, now);

  const credentials = new Credentials(store, settings, now);
  const bans = new Bans(store.bans, credentials, (id) => playerGames.stopWaiting(id), stop);
  const creations = new Creations(store.receipts, settings.creators, now);
  const leaveGames = playerGames.leave.bind(playerGames);
  const deletions = new Deletions({ store: store.deletions, credentials, leaveGames, now, stop });
  const people = { players: store.players, groups: store.groups, credentials, creations, deletions, now };
  const requireList = (id: string) => words.list(id).then(() => groupLists.requireSuitable(id));
  const groups = new Groups({ ...people, requireList });

  const challenges = new Challenges({
    rulebook,
    store: store.challenges,
    attempts,
    results: store.results,
    games,
    creations,
    tryDeal: (rules, options) => dealer.firstRound(rules, options, now()),
    defaultList: words.defaultListId,
    groupLists,
    now,
  });
  const dailies = new Dailies(rulebook, store.challenges, challenges, words, groupLists, now);
  const contests = new Entrants({ challenges, dailies, store: attempts, games, liveGames, now });
  const challengeOwners = new ChallengeOwners(store.challenges, challenges, now);

  const matching = new Matching({ stores: store, liveGames, dealer, now, stop });
  const rematches = new Rematches(store.seats, liveGames, advisers, now);
  const leaderboards = new Leaderboards(boards, store, groups, challenges, now);

  const services = {
    rulebook,
    spec,
    boards,
    credentials,
    players: new Players({ ...people, bans }),
    exporter: new Exporter(store, presenter),
    groups,
    feed: new Feed(store.events, groups, now),
    codes: new Codes(store, rulebook.kinds, now),
    play: new Play({
      liveGames,
      presenter,
      advisers,
      rulebook,
      contests,
      matching,
      rematches,
      stores: store,
      dealer,
      dictionary,
      now,
    }),
    playerGames,
    watchers: new Watchers({ liveGames, presenter, credentials, games, now }),
    leaderboards,
    spectators: new Spectators({ challenges, leaderboards, attempts, credentials, now }),
    stats: new Stats(rulebook, boards, store, now),
    moderation: new Moderation(store),
    challenges,
    challengeOwners,
    attempts: new Attempts({ rulebook, owners: challengeOwners, stores: store, liveGames, dealer, now }),
    dailies,
    uploads: new WordListUploads(store.wordLists, words, creations, threads, now),
    /** Throws `unavailable` unless the server can do its work. */
    checkHealth: () => store.check(),
  };

  const untilDone = (step: () => Promise<boolean>) => () => stepsUntilDone(step, stop);
  const chores: Record<string, Chore> = {
    'finish deletions that were cut short': () => deletions.resume(),
    'finish bans that were cut short': () => bans.resume(),
    'delete old idempotency keys': () => store.receipts.deleteExpired(now(), stop),
    'delete old events': untilDone(async () => (await store.events.deleteSomeOld(now())) === 0),
    'add daily puzzles to the seasons': untilDone(() => store.seasons.settleOne(now())),
    'sort older results into their periods': untilDone(() => store.pastPeriods.continue()),
  };
  if (settings.gameTtlDays > 0) {
    chores['delete idle games'] = () => expireGames({ games, attempts, liveGames }, settings.gameTtlDays, now(), stop);
  }
  return { services, chores, announcer, timekeeper: new Timekeeper(store.clocks, liveGames, uptime, now) };
}
