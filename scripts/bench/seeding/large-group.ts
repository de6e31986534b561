import { nameKey } from '../../../src/common/name-keys';
import { digest, randomCode, randomId, randomSecret } from '../../../src/common/secrets';
import type * as Stored from '../../../src/generated/sqlite/client';
import { at, inRows, range } from '../../../src/kit/arrays';
import { Random } from '../../../src/kit/random';
import { GROUP_PREFIX } from '../../../src/people/credentials';
import type { GameRecord } from '../../../src/play/record';
import { attemptKeyOf } from '../../../src/store/writes/attempts';
import { openDatabase } from '../../../src/store/engine/open';
import { BATCH, bulkLoad, insertByTable } from './bulk-load';
import { gameOf, gameRows, newGroup, newPlayer, type SeededPlayer } from './players';
import { tallyStandings } from './tallies';

/** Fills an empty database with a group whose every member has won each of its challenges. Gives its key. */
export async function seedLargeGroup(
  url: string,
  size: { members: number; challenges: number },
  wonGames: GameRecord[],
): Promise<string> {
  await (await openDatabase(url)).close();
  const [random, key] = [new Random('large group'), GROUP_PREFIX + randomSecret()];
  const group = { ...newGroup(0), keyDigest: digest(key) };
  const members = range(size.members).map((index) => ({ id: randomId(), name: `Otter ${index}` }));

  await bulkLoad(url, async (sql) => {
    await sql.insert('Group', [group]);
    await sql.insert(
      'Player',
      members.map(({ id, name }, index) => {
        const createdAt = new Date(group.createdAt.getTime() + index);
        return { id, name, nameKey: nameKey(name), groupId: group.id, createdAt } satisfies Partial<Stored.Player>;
      }),
    );
    await sql.insert(
      'PlayerToken',
      members.map(({ id }) => ({ digest: digest(randomSecret()), playerId: id, serial: 1 })),
    );
    const { kind, setup } = at(wonGames, 0);
    await sql.insert(
      'Stat',
      members.map(({ id }) => ({ playerId: id, kind, won: size.challenges, lost: 0, drawn: 0, dailyStreak: 0 })),
    );
    for (const id of range(size.challenges).map(() => randomCode())) {
      const secrets = { setup: JSON.stringify(setup), seed: randomSecret(), ownerDigest: digest(randomSecret()) };
      await sql.insert('Challenge', [
        { id, kind, title: 'Hunt', ...secrets, groupId: group.id, createdAt: group.createdAt },
      ]);
      // Members do not play in the order in which they joined.
      for (const some of inRows(random.shuffled(members), BATCH)) {
        const rows = some.map(({ id: playerId, name }) => {
          const player = { ...newPlayer(random, group.id), id: playerId };
          return attemptRows(id, player, gameOf(player, name, at(wonGames, player.score - 1)));
        });
        await insertByTable(sql, rows);
      }
    }
    await tallyStandings(sql);
  });
  return key;
}

/** The rows of one attempt, by table, with a move for each of its turns. */
function attemptRows(challengeId: string, player: SeededPlayer, won: GameRecord) {
  const { id: playerId, groupId, score } = player;
  const challenge = {
    id: challengeId,
    closesAt: null,
    groupId,
    date: null,
    isAttempt: true,
    missedEarlier: [],
    movedEarlier: false,
  };
  const game = { ...won, challenge };
  const { id, status, version, entryId } = game;
  const createdAt = new Date(game.createdAt);
  const move = at(game.lastMoves, 0);
  const attempt = { challengeId, nameKey: attemptKeyOf(playerId), id: entryId, gameId: id, playerId };
  return {
    ...gameRows(player, game),
    Move: range(version).map((turn) => ({ gameId: id, version: turn + 1, data: JSON.stringify(move) })),
    Attempt: { ...attempt, status, score, repeats: 0, createdAt } satisfies Partial<Stored.Attempt>,
  };
}
