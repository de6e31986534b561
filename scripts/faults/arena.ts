import { setTimeout as sleep } from 'node:timers/promises';
import type { Challenge } from '../../src/contests/types';
import { range } from '../../src/kit/arrays';
import { Random } from '../../src/kit/random';
import type { GroupWithKey } from '../../src/people/types';
import type { GameRecord } from '../../src/play/record';
import type { GameOf } from '../../src/play/types';
import type { ScoreEntry } from '../../src/scores/types';
import { bearer, get, post, withNewKey } from '../http';
import type { Harness } from './harness';
import type { Person } from './roster';

const PLAYERS = 6;
const PAUSE_MS = 50;
const POINTS = { won: 2, draw: 1, lost: 0 };

/** An arena in a group of its own, whose players each ask twice at once for every game. */
export class Arena {
  private constructor(
    private readonly harness: Harness,
    private readonly group: GroupWithKey,
    private readonly challenge: Challenge,
    readonly people: Person[],
  ) {}

  /** With a long clock, so that no game runs out of time during a fault. */
  static async open(harness: Harness, kind: string): Promise<Arena> {
    const { client, roster } = harness;
    const group = await roster.addGroup();
    const request = { kind, title: 'Friday', closesAt: '2999-01-01T00:00:00Z', options: { secondsPerMove: 600 } };
    const challenge = await client.sendWithRetries<Challenge>(
      post('/v1/challenges', request, withNewKey(bearer(group.key))),
    );
    return new Arena(harness, group, challenge, await Promise.all(range(PLAYERS).map(() => roster.addPlayer(group))));
  }

  /** Plays one game, unless told to stop first. */
  async play({ id, credential }: Person, mustStop: () => boolean): Promise<void> {
    const { client } = this.harness;
    const ask = () =>
      client.sendWithRetries<GameOf>(post(this.challenge.links.new, { challenge: this.challenge.id }, credential));
    let [game] = await Promise.all([ask(), ask()]);
    const random = new Random(id + game.id);
    while (game.status !== 'over' && !mustStop()) {
      const { links, status, legalMoves } = game;
      const isOwnTurn = status === 'playing' && game.seatToMove === game.online?.seat;
      if (!isOwnTurn) await sleep(PAUSE_MS);
      const move = isOwnTurn && post(links.play, random.pick(legalMoves ?? []), withNewKey(credential));
      game = await client.sendWithRetries<GameOf>(move || get(links.self, credential));
    }
  }

  /** Call it once play has stopped. */
  async recount(): Promise<void> {
    const { client, database, report } = this.harness;
    const rows = await database.rows<{ data: string }>('SELECT data FROM "Game"');
    const games = rows
      .map(({ data }) => JSON.parse(data) as GameRecord)
      .filter(({ challenge }) => challenge?.id === this.challenge.id);
    const points = new Map<string, number>();
    for (const { id } of this.people) {
      const own = games.flatMap((game) => {
        const seat = game.seats.findIndex(({ player }) => player?.id === id);
        return seat < 0 ? [] : { ...game, seat };
      });
      report.check(own.filter(({ status }) => status !== 'over').length <= 1, 'A player is in two games of an arena');
      const spans = await Promise.all(own.filter(({ moveCount }) => moveCount > 0).map((game) => this.spanOf(game)));
      spans.sort(([one], [other]) => one - other);
      report.check(
        spans.every(([start], index) => start >= (spans[index - 1]?.[1] ?? 0)),
        "A player's arena games overlapped",
      );
      for (const { seats, seat } of own) {
        const outcome = seats[seat]?.outcome;
        if (outcome) points.set(id, (points.get(id) ?? 0) + POINTS[outcome]);
      }
    }
    const board = await client.allPages<ScoreEntry>(this.challenge.links.leaderboard, bearer(this.group.key));
    const rankOf = (score: number) => 1 + [...points.values()].filter((other) => other > score).length;
    report.compare(
      "An arena's board",
      board.map(({ playerId, score, rank }) => [playerId, score, rank].join()).sort(),
      [...points].map(([playerId, score]) => [playerId, score, rankOf(score)].join()).sort(),
    );
    report.count('arena games recounted', games.filter(({ seats }) => seats[0]?.outcome).length);
  }

  /** From its first move to its end. */
  private async spanOf({ kind, id, endedAt }: GameRecord): Promise<[number, number]> {
    const [first] = await this.harness.client.allPages<{ at: string }>(`/v1/games/${kind}/${id}/history`);
    return [Date.parse(first?.at ?? ''), endedAt === null ? Infinity : Date.parse(endedAt)];
  }
}
