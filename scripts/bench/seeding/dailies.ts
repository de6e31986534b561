import { addDays, dayOf, endOfDay, UTC } from '../../../src/common/calendar';
import { nameKey } from '../../../src/common/name-keys';
import { digest, randomCode, randomId, randomSecret } from '../../../src/common/secrets';
import { inRows, range } from '../../../src/kit/arrays';
import { Random } from '../../../src/kit/random';
import { GROUP_PREFIX } from '../../../src/people/credentials';
import { openDatabase } from '../../../src/store/engine/open';
import { boardOfChallenge } from '../../../src/store/listings';
import { withMarks } from '../../../src/store/writes/bests';
import { newResult } from '../../../src/store/writes/results';
import { BATCH, bulkLoad } from './bulk-load';
import { newGroup, newPlayer } from './players';
import { tallyStandings } from './tallies';

export const DAILY_KIND = 'where-is-it';
const FEED_DAYS = 29;
/** Besides the dailies, each member plays one plain game in this many days. */
const PLAIN_EVERY = 14;

/**
 * Fills an empty database with a group's daily puzzles up to yesterday, their results and their events, but no games.
 * All but yesterday's are due to be added to the seasons. Gives the key.
 */
export async function seedDailies(url: string, size: { members: number; days: number; playersADay: number }) {
  await (await openDatabase(url)).close();
  const [random, key] = [new Random('dailies'), GROUP_PREFIX + randomSecret()];
  const group = { ...newGroup(0), keyDigest: digest(key) };
  const { id: groupId, createdAt } = group;
  const members = range(size.members).map(() => randomId());
  const dates = range(size.days).map((index) => addDays(dayOf(new Date()), index - size.days));
  const resultOf = (playerId: string, board: string, date: string) => {
    const { score, seconds } = newPlayer(random, groupId);
    const achievedAt = new Date(Date.parse(date) + random.below(86_400_000));
    return newResult({ id: randomId(), board, score, merit: -score, seconds, achievedAt }, { playerId });
  };

  await bulkLoad(url, async (sql) => {
    const nameOf = (index: number) => ({ name: `Otter ${index}`, nameKey: nameKey(`Otter ${index}`) });
    await sql.insert(
      'Player',
      members.map((id, index) => ({ id, ...nameOf(index), groupId, createdAt })),
    );
    let lastEvent = 0;
    for (const [index, date] of dates.entries()) {
      const [id, closesAt] = [randomCode(), endOfDay(date, UTC)];
      const secrets = { setup: '{}', seed: randomSecret(), ownerDigest: digest(randomSecret()) };
      const times = { date, closesAt, seasonDueAt: index < size.days - 1 ? closesAt : null, createdAt };
      await sql.insert('Challenge', [{ id, kind: DAILY_KIND, title: '', groupId, ...secrets, ...times }]);
      const players = random.shuffled(members).slice(0, size.playersADay);
      const results = players.flatMap((playerId) => withMarks([resultOf(playerId, boardOfChallenge(id), date)], group));
      await sql.insert('Result', results);
      if (index < size.days - FEED_DAYS) continue;
      const events = results.map(({ playerId, score, achievedAt: at }) => {
        const game = { id: randomSecret(), kind: DAILY_KIND, challenge: id, outcome: 'won', score, ranks: null };
        const json = JSON.stringify({ ...game, personalBest: true });
        return { groupId, serial: ++lastEvent, type: 'game.ended', at, playerId, gameId: game.id, game: json };
      });
      await sql.insert('Event', events);
    }
    const plain = members.flatMap((playerId) => {
      const days = random.shuffled(dates).slice(0, size.days / PLAIN_EVERY);
      return withMarks(
        days.map((date) => resultOf(playerId, DAILY_KIND, date)),
        group,
      );
    });
    for (const some of inRows(plain, BATCH)) await sql.insert('Result', some);
    await sql.insert('Group', [{ ...group, lastEvent }]);
    await tallyStandings(sql);
  });
  return { key, members, dates };
}
