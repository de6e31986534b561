import glicko2 from 'glicko2-lite';
import { at } from '../../../src/kit/arrays';
import type { Outcome } from '../../../src/kit/rules';
import type { GameSummary } from '../../../src/play/types';
import type { PlayerStats, ScoreEntry } from '../../../src/scores/types';
import { bearer, get } from '../../http';
import { forEachConcurrently } from '../async';
import type { Harness } from '../harness';
import type { Match } from '../match-players';
import type { Person } from '../roster';

const CONCURRENCY = 8;
const MIN_LISTED_GAMES = 5;
const POINTS = { won: 1, draw: 0.5, lost: 0 };

interface Career {
  rating: { rating: number; rd: number; vol: number };
  games: { id: string; outcome: Outcome | null; ratingChange: number | null }[];
}

/** Each player's games, stats and rating, and the boards of ratings, must follow from the acknowledged results. */
export async function recountRatings(harness: Harness, matches: Match[]): Promise<void> {
  const { client, report } = harness;
  const careers = [...careersOf(matches)];
  await forEachConcurrently(CONCURRENCY, careers, ([person, career]) => checkCareer(harness, person, career));
  report.count('ratings recounted', careers.length);

  for (const group of new Set(careers.map(([person]) => person.group))) {
    const listed = careers
      .filter(([person, { games }]) => person.group === group && games.length >= MIN_LISTED_GAMES)
      .map(([{ id }, { rating }]) => ({ playerId: id, score: Math.round(rating.rating) }));
    const expected = listed.map(
      ({ playerId, score }) => `${playerId} ${score} ${1 + listed.filter((other) => other.score > score).length}`,
    );
    const path = `/v1/leaderboards/rating-tic-tac-toe${group ? '?group=mine' : ''}`;
    const rows = await client.allPages<ScoreEntry>(path, group ? bearer(group.key) : {});
    const shown = rows.map(({ playerId, score, rank }) => `${playerId} ${score} ${rank}`);
    report.compare('A board of ratings', shown.sort(), expected.sort());
    report.count('  of them on a board', expected.length);
  }
}

/** Each player's matches must come in the order that they were played. */
function careersOf(matches: Match[]): Map<Person, Career> {
  const careers = new Map<Person, Career>();
  for (const { game, people } of matches) {
    const before = people.map(
      (person) => careers.get(person) ?? { rating: { rating: 1500, rd: 350, vol: 0.06 }, games: [] },
    );
    for (const [seat, { outcome }] of game.players.entries()) {
      const { rating: own, games } = at(before, seat);
      const other = at(before, 1 - seat).rating;
      const points = outcome ? POINTS[outcome] : NaN;
      const rating = glicko2(own.rating, own.rd, own.vol, [[other.rating, other.rd, points]], { tau: 0.5 });
      const ratingChange = Math.round(rating.rating) - Math.round(own.rating);
      careers.set(at(people, seat), { rating, games: [...games, { id: game.id, outcome, ratingChange }] });
    }
  }
  return careers;
}

async function checkCareer({ client, report }: Harness, person: Person, { rating, games }: Career): Promise<void> {
  const summaries = await client.allPages<GameSummary>('/v1/players/me/games', person.credential);
  const listed = summaries.reverse().map(({ id, outcome, players }) => ({
    id,
    outcome,
    ratingChange: players.find(({ playerId }) => playerId === person.id)?.ratingChange,
  }));
  report.compare("A player's matches", listed, games);

  const { items } = await client.sendWithRetries<PlayerStats>(get('/v1/players/me/stats', person.credential));
  const [won, lost, drawn] = ['won', 'lost', 'draw'].map((is) => games.filter(({ outcome }) => outcome === is).length);
  const stats = { kind: 'tic-tac-toe', played: games.length, won, lost, drawn, rating: Math.round(rating.rating) };
  // Fields that are not recounted are taken as they are.
  report.compare("A rated player's stats", items, [{ ...items[0], ...stats }]);
}
