import { isDeepStrictEqual } from 'node:util';
import type { GameOf } from '../../src/play/types';
import type { ScoreEntry } from '../../src/scores/types';
import { get } from '../http';
import { forEachConcurrently } from './async';
import type { Harness } from './harness';
import type { SimonPlayer } from './simon-player';

interface Acknowledged {
  game: Pick<GameOf, 'version' | 'status' | 'view' | 'links'>;
  moves: object[];
}

/** Each stored game must hold exactly the moves that were acknowledged to its players. */
export async function auditGames({ client, report }: Harness, games: Acknowledged[]): Promise<void> {
  await forEachConcurrently(16, games, async ({ game, moves }) => {
    const stored = await client.sendWithRetries<GameOf>(get(game.links.self));
    const history = await client.allPages(game.links.history);
    report.check(stored.version === game.version, `A game is at version ${stored.version}, not ${game.version}`);
    report.check(
      isDeepStrictEqual([stored.status, stored.view], [game.status, game.view]),
      'A game differs from its last acknowledged state',
    );
    report.check(
      isDeepStrictEqual(history, moves),
      `A history of ${history.length} moves differs from the ${moves.length} that were acknowledged`,
    );
    report.count('moves acknowledged', moves.length);
  });
}

/** The board must hold exactly the acknowledged claims. Ranks are counted apart from entries, so they are checked too. */
export async function auditLeaderboard({ client, report }: Harness, players: SimonPlayer[]): Promise<void> {
  const entries = await client.allPages<ScoreEntry>('/v1/leaderboards/simon');
  const entriesById = new Map(entries.map((entry) => [entry.id, entry]));
  const claims = players.filter(({ claimedAs }) => claimedAs !== null);
  report.count('scores acknowledged', claims.length);
  report.check(entries.length === claims.length, `${claims.length} claims made ${entries.length} entries`);
  for (const { game, claimedAs } of claims) {
    const entry = entriesById.get(game.highScore?.entryId ?? '');
    report.check(entry?.name === claimedAs && entry.score === game.score, 'An acknowledged score is lost or altered');
  }
  for (const { rank, score } of entries) {
    const expected = entries.findIndex((entry) => entry.score === score) + 1;
    report.check(rank === expected, `The score in place ${expected} has rank ${rank}`);
  }
}
