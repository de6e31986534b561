import { PERIODS, type Period } from '../../../src/common/calendar';
import type { Challenge } from '../../../src/contests/types';
import type { GroupWithKey } from '../../../src/people/types';
import type { GameSummary } from '../../../src/play/types';
import type { Leaderboard, PlayerStats, ScoreEntry } from '../../../src/scores/types';
import { BEST_OF } from '../../../src/store/listings';
import { bearer, get } from '../../http';
import { forEachConcurrently } from '../async';
import type { Harness } from '../harness';
import type { Person } from '../roster';
import { dailyStreakOf, dayIn, gamesOf, standingsOf, type CountedGame, type Row } from './expected';

const CONCURRENCY = 8;

/** Standings, ranks, stats and attempts must follow from the stored games. Call it once play has stopped. */
export async function recount(harness: Harness, people = [...harness.roster.people]): Promise<void> {
  const allGames = await gamesOf(harness.database, people);
  for (const group of new Set(people.map((person) => person.group))) {
    const games = allGames.filter(({ person }) => person.group === group);
    for (const period of PERIODS) await checkBoard(harness, group, games, null, period);
    for (const id of new Set(games.flatMap(({ daily }) => daily?.id ?? []))) {
      await checkBoard(harness, group, games, id, 'all');
    }
    const members = people.filter((person) => person.group === group);
    const standings = standingsOf(games, null, 'all', dayIn(group?.timeZone, new Date()));
    await forEachConcurrently(CONCURRENCY, members, (person) => checkPerson(harness, person, games, standings));
  }

  await checkTallies(harness);
  const attempts = allGames.filter(({ daily }) => daily?.isFirst).length;
  const stored = await harness.database.count(
    `"Attempt" a JOIN "Challenge" c ON c.id = a."challengeId" WHERE c.date IS NOT NULL`,
  );
  harness.report.compare('The number of attempts', stored, attempts);
  harness.report.count('players recounted', people.length);
  harness.report.count('  their games', allGames.length);
  harness.report.count('  their games left unfinished', allGames.filter(({ end }) => !end).length);
  harness.report.count('  their attempts', attempts);
  harness.report.check(attempts > 0 && attempts < allGames.length, 'The recount lacks dailies or plain games');
}

async function checkBoard(
  harness: Harness,
  group: GroupWithKey | null,
  games: CountedGame[],
  dailyId: string | null,
  period: Period,
): Promise<void> {
  const { client, report } = harness;
  const board = dailyId ? `/v1/challenges/${dailyId}/leaderboard` : '/v1/leaderboards/simon';
  const path = `${board}?by=player&period=${period}${group ? '&group=mine' : ''}`;
  const key = group ? bearer(group.key) : {};
  const { today, shown } = await withinOneDay(group, async () => {
    const rows = await client.allPages<ScoreEntry>(path, key);
    // A first page numbers its rows. Only a page that begins further down takes its rank from the stored tallies.
    const alone: ScoreEntry[][] = [];
    await forEachConcurrently(CONCURRENCY, [...rows.entries()], async ([place, { id }]) => {
      alone[place] = (await client.sendWithRetries<Leaderboard>(get(`${path}&around=${id}&limit=1`, key))).items;
    });
    return { rows, alone: alone.flat() };
  });
  const expected = standingsOf(games, dailyId, period, today);
  harness.report.compare(`A board (${dailyId ? 'daily' : period})`, shown.rows.map(rowOf), expected);
  harness.report.compare(`A board read row by row (${dailyId ? 'daily' : period})`, shown.alone.map(rowOf), expected);
  report.count('standings recounted', expected.length);
}

/** A tally that is too high affects only the ranks below it, and there may be none, so the sums are checked too. */
async function checkTallies(harness: Harness): Promise<void> {
  let rows = 0;
  for (const column of Object.values(BEST_OF)) {
    rows += await harness.database.count(`"Result" WHERE "${column}" IS NOT NULL`);
  }
  // Each row is tallied by its merit and by its seconds, and both in every width.
  const sums = await harness.database.rows<{ total: number | string }>(
    `SELECT SUM(entries) AS total FROM "Tally" WHERE period = 'merit' OR period LIKE 'seconds at %'
     GROUP BY period = 'merit', width`,
  );
  const totals = new Set(sums.map(({ total }) => Number(total)));
  harness.report.compare('The sum of the tallies', [...totals], [rows]);
}

async function checkPerson(
  harness: Harness,
  person: Person,
  groupGames: CountedGame[],
  standings: Row[],
): Promise<void> {
  const read = <Body>(path: string) => harness.client.sendWithRetries<Body>(get(path, person.credential));
  const own = groupGames.filter((game) => game.person === person);

  const listed = await harness.client.allPages<GameSummary>('/v1/players/me/games', person.credential);
  const finished = await harness.client.allPages<GameSummary>('/v1/players/me/games?status=over', person.credential);
  const over = own.filter(({ end }) => end);
  harness.report.compare("A player's games", [listed, finished].map(idsOf), [own, over].map(idsOf));

  const { today, shown } = await withinOneDay(person.group, () => read<PlayerStats>('/v1/players/me/stats'));
  const boards = standings
    .filter(({ playerId }) => playerId === person.id)
    .map(({ score, seconds, rank }) => ({ board: 'simon', best: score, seconds, rank }));
  // The clients never get far enough to win.
  const outcomes = { played: over.length, won: 0, lost: over.length, drawn: 0 };
  const stats = { kind: 'simon', ...outcomes, dailyStreak: dailyStreakOf(own, today), boards };
  // Fields that are not recounted are taken as they are.
  harness.report.compare("A player's stats", shown.items, over.length > 0 ? [{ ...shown.items[0], ...stats }] : []);

  for (const { id, daily, status, score, end } of own) {
    if (!daily?.isFirst) continue;
    const { attempt } = await read<Challenge>(`/v1/challenges/${daily.id}`);
    harness.report.compare('An attempt', attempt, { ...attempt, gameId: id, status, score: end ? score : null });
  }
}

/** Reads again if midnight came in between, as it is then unknown which day the server meant. */
async function withinOneDay<Shown>(group: GroupWithKey | null, read: () => Promise<Shown>) {
  for (;;) {
    const today = dayIn(group?.timeZone, new Date());
    const reading = read();
    await Promise.allSettled([reading]);
    if (dayIn(group?.timeZone, new Date()) === today) return { today, shown: await reading };
  }
}

function rowOf({ id, rank, playerId, name, score, seconds, achievedAt }: ScoreEntry): Row {
  return { id, playerId, name, score, seconds, achievedAt, rank };
}

function idsOf(games: { id: string }[]): string[] {
  return games.map(({ id }) => id).sort();
}
