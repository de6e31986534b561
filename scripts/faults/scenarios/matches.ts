import { at, range } from '../../../src/kit/arrays';
import type { GameOf, GameSummary } from '../../../src/play/types';
import type { PlayerStats } from '../../../src/scores/types';
import { get, post } from '../../http';
import { forEachConcurrently, waitUntil } from '../async';
import type { Harness, Scenario } from '../harness';
import { beginTimedGame, matchRequest } from '../match-players';
import { sendAtOnce } from '../races/race-requests';
import type { Person } from '../roster';

const PLAYERS = 200;
const CONCURRENCY = 16;
const MAX_ENDING_MS = 15_000;

/** Players look for opponents on two servers at once, then both resign at once, or leave their clocks to run out. */
export const matches: Scenario = {
  name: 'matches',
  async run(harness) {
    await Promise.all([harness.startServer(), harness.startServer()]);
    const people: Person[] = [];
    await forEachConcurrently(
      CONCURRENCY,
      range(PLAYERS),
      async () => void people.push(await harness.roster.addPlayer()),
    );

    const rounds = harness.short ? 1 : 5;
    for (const round of range(rounds)) {
      const games = await matchAll(harness, people, round + 1);
      await forEachConcurrently(CONCURRENCY, games, (game) => resignTogether(harness, game, people));
    }
    await abandonGames(harness, at(people, 0), people.slice(1, 9));
    await forEachConcurrently(CONCURRENCY, people, (person) => checkRating(harness, person));
  },
};

/** Everyone asks at both servers. */
async function matchAll(harness: Harness, people: Person[], round: number): Promise<GameOf[]> {
  const { client, database, report } = harness;
  const asking = people.flatMap((person) => [matchRequest(person), matchRequest(person)]);
  const answers = await sendAtOnce<GameOf>(harness, asking);
  const paths = [...new Set(answers.map(({ body }) => body.links.self))];
  const games = await Promise.all(paths.map((path) => client.sendWithRetries<GameOf>(get(path))));

  const seated = games.flatMap(({ players }) => players.map(({ playerId }) => playerId));
  const waiting = games.filter(({ status }) => status !== 'playing').length;
  const stored = await database.count('"Game"');
  report.count('players who asked at once', people.length);
  report.count('games matched', games.length);
  report.check(waiting === 0, `${waiting} matched games have not begun`);
  report.check(seated.length === PLAYERS && new Set(seated).size === PLAYERS, 'Not everyone has exactly one game');
  report.check(answers.filter(({ status }) => status === 201).length === PLAYERS, 'Not everyone got 201 exactly once');
  report.check(stored === (round * PLAYERS) / 2, `${stored} games are stored after ${round} rounds of matching`);
  return games;
}

async function resignTogether(
  harness: Harness,
  { players, links, seatToMove }: GameOf,
  people: Person[],
): Promise<void> {
  const seats = players.map(({ playerId }) => people.find(({ id }) => id === playerId)?.credential);
  // Until both have moved, resigning would call the game off.
  for (const [col, credential] of (seatToMove === 0 ? seats : seats.toReversed()).entries())
    await harness.client.sendWithRetries(post(links.play, { row: 0, col }, credential));
  const ended = await sendAtOnce(
    harness,
    seats.map((credential) => post(links.resign, {}, credential)),
    ['game-over'],
  );
  harness.report.check(ended.length === 1, `${ended.length} resignations ended one game`);
}

/** One player's games all run out of time together, and no request touches them. */
async function abandonGames({ client, database, report }: Harness, host: Person, guests: Person[]): Promise<void> {
  await Promise.all(guests.map((guest) => beginTimedGame(client, host, guest, 3)));
  const haveEnded = async () => (await database.count(`"PlayerGame" WHERE status <> 'over'`)) === 0;
  const took = await waitUntil('the games that ran out of time to end by themselves', haveEnded);
  report.count('games abandoned', guests.length);
  report.check(took < MAX_ENDING_MS, `Games that ran out of time took ${Math.round(took)} ms to end`);
}

async function checkRating({ client, report }: Harness, { id, credential }: Person): Promise<void> {
  const [stats] = (await client.sendWithRetries<PlayerStats>(get('/v1/players/me/stats', credential))).items;
  const games = await client.allPages<GameSummary>('/v1/players/me/games', credential);
  const changes = games.map(({ players }) => players.find(({ playerId }) => playerId === id)?.ratingChange ?? NaN);
  const expected = changes.reduce((sum, change) => sum + change, 1500);
  report.count('ratings recounted');
  report.check(
    stats?.rating === expected && stats.played === games.length,
    `A rating is ${stats?.rating} after ${stats?.played} games, but its ${games.length} games add up to ${expected}`,
  );
}
