import type { Period } from '../../../src/common/calendar';
import type { SimonState } from '../../../src/games/simon/types';
import type { GameRecord } from '../../../src/play/record';
import type { ScoreEntry } from '../../../src/scores/types';
import type { Database } from '../../databases';
import type { Person } from '../roster';

// The rules are written out afresh here. With the server's own code, a recount would share its mistakes.

const DAY_MS = 24 * 60 * 60 * 1000;

/** A stored game of Simon. It may never have been played, if the answer that dealt it was lost. */
export interface CountedGame {
  id: string;
  entryId: string;
  person: Person;
  status: string;
  score: number;
  daily: { id: string; date: string | null; isFirst: boolean } | null;
  /** `day` is in the player's time zone. */
  end: { at: string; day: string; seconds: number } | null;
}

export type Row = Omit<ScoreEntry, 'externalId'>;

export function dayIn(timeZone: string | undefined, time: Date): string {
  // Swedish dates are written as in ISO 8601.
  return time.toLocaleDateString('sv', { timeZone: timeZone ?? 'UTC' });
}

export async function gamesOf(database: Database, people: Person[]): Promise<CountedGame[]> {
  const rows = await database.rows<{ data: string }>('SELECT data FROM "Game"');
  const records = rows.map(({ data }) => JSON.parse(data) as GameRecord);
  records.sort((a, b) => Date.parse(a.createdAt) - Date.parse(b.createdAt));
  return people.flatMap((person) => {
    const own = records.filter(({ seats }) => seats[0]?.player?.id === person.id);
    return own.map(({ id, entryId, status, state, challenge, createdAt, endedAt }) => ({
      id,
      entryId,
      person,
      status,
      score: (state as SimonState).longest,
      daily: challenge && {
        id: challenge.id,
        date: challenge.date,
        isFirst: own.find((game) => game.challenge?.id === challenge.id)?.id === id,
      },
      end:
        endedAt === null
          ? null
          : {
              at: endedAt,
              day: dayIn(person.group?.timeZone, new Date(endedAt)),
              seconds: Math.floor((Date.parse(endedAt) - Date.parse(createdAt)) / 1000),
            },
    }));
  });
}

/** The standings of Simon's own board, or with `dailyId` of that puzzle's. */
export function standingsOf(games: CountedGame[], dailyId: string | null, period: Period, today: string): Row[] {
  const onBoard = games.filter((game) => (game.daily ? game.daily.id === dailyId && isDailyDone(game) : !dailyId));
  const results = onBoard.flatMap(({ entryId: id, person, score, end }) =>
    end && score > 0 && periodOf(end.day, period) === periodOf(today, period)
      ? { id, playerId: person.id, name: person.name, score, seconds: end.seconds, achievedAt: end.at }
      : [],
  );
  results.sort(
    (a, b) =>
      b.score - a.score ||
      a.seconds - b.seconds ||
      Date.parse(a.achievedAt) - Date.parse(b.achievedAt) ||
      (a.id < b.id ? 1 : -1),
  );
  const bests = results.filter((row) => row === results.find(({ playerId }) => playerId === row.playerId));
  return bests.map((row) => ({
    ...row,
    rank: 1 + bests.findIndex(({ score, seconds }) => score === row.score && seconds === row.seconds),
  }));
}

export function dailyStreakOf(ownGames: CountedGame[], today: string): number {
  const days = new Set(ownGames.filter(isDailyDone).map(({ daily }) => daily?.date));
  const last = days.has(today) ? today : daysBefore(today, 1);
  let streak = 0;
  while (days.has(daysBefore(last, streak))) streak++;
  return streak;
}

/** A puzzle counts at the first try, and only if that ended before midnight. */
function isDailyDone({ daily, end }: CountedGame): boolean {
  return daily !== null && daily.isFirst && end?.day === daily.date;
}

function periodOf(day: string, period: Period): string {
  const week = daysBefore(day, (new Date(day).getUTCDay() + 6) % 7);
  return { all: '', day, week, month: day.slice(0, 7) }[period];
}

function daysBefore(day: string, days: number): string {
  return new Date(Date.parse(day) - days * DAY_MS).toISOString().slice(0, 10);
}
