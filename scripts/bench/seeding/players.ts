import { UTC } from '../../../src/common/calendar';
import { nameKey } from '../../../src/common/name-keys';
import { digest, LONG_CODE_LENGTH, randomCode, randomId, randomSecret } from '../../../src/common/secrets';
import type * as Stored from '../../../src/generated/sqlite/client';
import { at, inRows, range } from '../../../src/kit/arrays';
import { Random } from '../../../src/kit/random';
import { PLAYER_PREFIX } from '../../../src/people/credentials';
import { storedForm, type GameRecord } from '../../../src/play/record';
import { achievementOf } from '../../../src/play/results/ranking';
import { openDatabase } from '../../../src/store/engine/open';
import { withMarks } from '../../../src/store/writes/bests';
import { newResult } from '../../../src/store/writes/results';
import { SPREAD_MS } from '../fill-database';
import { BATCH, bulkLoad, insertByTable } from './bulk-load';
import { tallyStandings } from './tallies';

export const WORST_SCORE = 40;
const MEDIAN_SCORE = 8;
const MEDIAN_SECONDS_PER_TURN = 4;
/** One game in this many is left open for up to an hour. */
const BREAK_ODDS = 50;

export interface Population {
  players: number;
  /** With none, all the players are on one board. */
  groups: number;
}

/** What the benchmark knows of a player without asking the server. */
export interface SeededPlayer {
  id: string;
  token: string;
  groupId: string | null;
  gameId: string;
  score: number;
  seconds: number;
  endedAt: number;
}

/** Fills an empty database with players who have each won one game. `wonGames` has a game for each score. */
export async function seedPlayers(url: string, size: Population, wonGames: GameRecord[]): Promise<SeededPlayer[]> {
  await (await openDatabase(url)).close();
  const random = new Random('players');
  const groups = range(size.groups).map(newGroup);
  // Consecutive players go to different groups, so that a group's rows are scattered as real ones are.
  const players = range(size.players).map((index) => newPlayer(random, groups[index % size.groups]?.id ?? null));

  await bulkLoad(url, async (sql) => {
    await sql.insert('Group', groups);
    for (const [batch, some] of inRows(players, BATCH).entries()) {
      const rows = some.map((player, index) =>
        rowsOf(player, `Otter ${batch * BATCH + index}`, at(wonGames, player.score - 1)),
      );
      await insertByTable(sql, rows);
    }
    await tallyStandings(sql);
  });
  return players;
}

export function newGroup(index: number): Stored.Group {
  return {
    id: randomId(),
    name: `Class ${index}`,
    timeZone: UTC,
    public: false,
    open: true,
    wordList: null,
    language: null,
    lastEvent: null,
    joinCode: randomCode(LONG_CODE_LENGTH),
    keyDigest: digest(randomSecret()),
    createdAt: new Date(Date.now() - 2 * SPREAD_MS),
    deletedAt: null,
  };
}

export function newPlayer(random: Random, groupId: string | null): SeededPlayer {
  const score = Math.min(WORST_SCORE, Math.max(1, Math.round(logNormal(random, MEDIAN_SCORE))));
  const pause = random.below(BREAK_ODDS) === 0 ? random.below(3600) : 0;
  const seconds = Math.floor(score * logNormal(random, MEDIAN_SECONDS_PER_TURN)) + pause;
  const [id, token, gameId] = [randomId(), PLAYER_PREFIX + randomSecret(), randomSecret()];
  return { id, token, groupId, gameId, score, seconds, endedAt: Date.now() - random.below(SPREAD_MS) };
}

/** Most values are within a factor of two of the median, with a long tail above. */
function logNormal(random: Random, median: number): number {
  const uniform = () => (1 + random.below(1e6)) / 1e6;
  return median * Math.exp(0.6 * Math.sqrt(-2 * Math.log(uniform())) * Math.cos(2 * Math.PI * uniform()));
}

/** The rows of one player, by table. Of the game's history, only the last move is kept. */
function rowsOf(player: SeededPlayer, name: string, wonGame: GameRecord) {
  const { id: playerId, groupId } = player;
  const game = gameOf(player, name, wonGame);
  const { id, kind, version } = game;
  const naming = { name, nameKey: groupId && nameKey(name), externalId: null };
  const createdAt = new Date(game.createdAt);
  return {
    Player: { id: playerId, ...naming, groupId, createdAt, deletedAt: null } satisfies Partial<Stored.Player>,
    PlayerToken: { digest: digest(player.token), playerId, serial: 1 } satisfies Stored.PlayerToken,
    ...gameRows(player, game),
    Move: { gameId: id, version, data: JSON.stringify(at(game.lastMoves, 0)) } satisfies Stored.Move,
    Stat: { playerId, kind, won: 1, lost: 0, drawn: 0, lastDaily: null, dailyStreak: 0 } satisfies Partial<Stored.Stat>,
  };
}

/** The rows of a won game, by table. It is the player's only one on its board, and so their best in every period. */
export function gameRows({ id: playerId, groupId }: SeededPlayer, game: GameRecord) {
  const { id, kind, status, version } = game;
  const achievement = achievementOf(game);
  if (!achievement) throw new Error('A seeded game is not ranked');
  const scope = groupId === null ? null : { id: groupId, timeZone: UTC };
  const result = at(withMarks([newResult(achievement, { playerId })], scope), 0);
  const createdAt = new Date(game.createdAt);
  return {
    Game: { id, version, data: storedForm(game), writtenAt: result.achievedAt } satisfies Stored.Game,
    PlayerGame: { id, playerId, kind, status, createdAt } satisfies Partial<Stored.PlayerGame>,
    Result: result,
  };
}

export function gameOf(player: SeededPlayer, name: string, wonGame: GameRecord): GameRecord {
  const endedAt = new Date(player.endedAt).toISOString();
  return {
    ...wonGame,
    id: player.gameId,
    entryId: randomId(),
    seats: [{ ...at(wonGame.seats, 0), name, player: { id: player.id, groupId: player.groupId } }],
    lastMoves: [{ ...at(wonGame.lastMoves, 0), at: endedAt }],
    createdAt: new Date(player.endedAt - player.seconds * 1000).toISOString(),
    updatedAt: endedAt,
    turnStartedAt: endedAt,
    endedAt,
  };
}
