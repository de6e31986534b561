import { PERIODS } from '../common/calendar';
import type { Challenge } from '../generated/sqlite/client';
import type { Client } from './engine/client';
import { throwStoreError } from './engine/failures';
import { join, raw, sql, type Sql } from './engine/sql';
import type { WriteQueue } from './engine/write-queue';
import { boardOfChallenge, MAX_SECONDS, standingsName, type Figures, type Listing } from './listings';
import type { RankedRow, Rankings } from './results';

export const SEASON = 'season';

const POINTS_WIDTH = 9;

/** The points that a group's daily puzzles have given its members. They are added up once each puzzle has closed. */
export class SeasonStore implements Rankings {
  constructor(
    private readonly reader: Client,
    private readonly queue: WriteQueue,
  ) {}

  /** Makes the seasons agree with one puzzle that has closed, or changed since. True if there was none. */
  async settleOne(now: Date, groupId?: string): Promise<boolean> {
    const due = await this.reader.challenge
      .findFirst({ where: { seasonDueAt: { lt: now }, groupId }, select: { id: true } })
      .catch(throwStoreError);
    if (!due) return true;
    await this.queue.run(async (writer) => {
      const daily = await writer.challenge.findFirst({ where: { ...due, seasonDueAt: { lt: now } } });
      if (daily) for (const statement of settling(daily)) await writer.$executeRaw(statement);
    });
    return false;
  }

  async row(listing: Listing, playerId: string): Promise<RankedRow | undefined> {
    return (await this.rows(listing, sql`s."playerId" = ${playerId}`, 'DESC', 1))[0];
  }

  after(listing: Listing, position: string | null, count: number): Promise<RankedRow[]> {
    return this.rows(listing, position === null ? raw('true') : beyond('<', position), 'DESC', count);
  }

  async before(listing: Listing, position: string, count: number): Promise<RankedRow[]> {
    return (await this.rows(listing, beyond('>', position), 'ASC', count)).reverse();
  }

  ranks(places: { listing: Listing; figures: Figures }[]): Promise<number[]> {
    const ranks = places.map(async ({ listing, figures }) => {
      const where = { name: standingsName(listing), points: { gt: figures.merit } };
      return 1 + (await this.reader.season.count({ where }).catch(throwStoreError));
    });
    return Promise.all(ranks);
  }

  private async rows(listing: Listing, condition: Sql, order: 'ASC' | 'DESC', count: number): Promise<RankedRow[]> {
    const rows = await this.reader
      .$queryRaw<{ id: string; name: string; externalId: string | null; points: number | bigint; achievedAt: Date }[]>(
        sql`SELECT p.id, p.name, p."externalId", top.points, top."achievedAt" FROM (
              SELECT * FROM "Season" s WHERE s.name = ${standingsName(listing)} AND s.points > 0 AND ${condition}
              ORDER BY s.points ${raw(order)}, s."playerId" ${raw(order)} LIMIT ${count}
            ) AS top JOIN "Player" p ON p.id = top."playerId" ORDER BY top.points ${raw(order)}, p.id ${raw(order)}`,
      )
      .catch(throwStoreError);
    return rows.map(({ points, ...player }) => {
      const score = Number(points);
      const position = String(score).padStart(POINTS_WIDTH, '0') + player.id;
      return { ...player, playerId: player.id, score, merit: score, seconds: null, position };
    });
  }
}

function beyond(side: '<' | '>', position: string): Sql {
  const points = Number(position.slice(0, POINTS_WIDTH).replace(/\D/g, '0'));
  return sql`(s.points, s."playerId") ${raw(side)} (${points}, ${position.slice(POINTS_WIDTH)})`;
}

/** Each result keeps the points that it has given, so only the difference is added. */
function settling({ id, groupId, date }: Challenge): Sql[] {
  const group = { id: groupId ?? '', timeZone: '' };
  const names = PERIODS.map(
    (period) => sql`SELECT CAST(${standingsName({ group, board: SEASON, period, day: date ?? '' })} AS TEXT) AS name`,
  );
  const earned = sql`
    SELECT id, "playerId", COALESCE("seasonPoints", 0) AS had, CASE WHEN "bestOfAll" IS NULL THEN 0 ELSE
      CASE RANK() OVER (PARTITION BY "bestOfAll" ORDER BY merit DESC, COALESCE(seconds, ${raw(String(MAX_SECONDS))}))
      WHEN 1 THEN 5 WHEN 2 THEN 3 WHEN 3 THEN 2 ELSE 1 END END AS has
    FROM "Result" WHERE board = ${boardOfChallenge(id)} AND "playerId" IS NOT NULL`;
  return [
    sql`INSERT INTO "Season" (name, "playerId", points, "achievedAt")
        SELECT seasons.name, "playerId", SUM(has - had), (SELECT "closesAt" FROM "Challenge" WHERE id = ${id})
        FROM (${earned}) AS earned, (${join(names, ' UNION ALL ')}) AS seasons WHERE has <> had GROUP BY 1, 2
        ON CONFLICT (name, "playerId") DO UPDATE SET points = "Season".points + excluded.points,
          "achievedAt" = CASE WHEN excluded."achievedAt" > "Season"."achievedAt" THEN excluded."achievedAt" ELSE "Season"."achievedAt" END`,
    sql`UPDATE "Result" SET "seasonPoints" = has FROM (${earned}) AS earned WHERE "Result".id = earned.id AND has <> had`,
    sql`UPDATE "Challenge" SET "seasonDueAt" = NULL WHERE id = ${id}`,
  ];
}
