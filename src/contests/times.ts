import { isDay } from '../common/calendar';
import { phrase } from '../kit/message';
import { invalidField, invalidSetup, Refusal } from '../kit/refusal';
import { isArena, isClosed, LONG_AGO, type StoredChallenge } from '../store/challenges';

type Times = Pick<StoredChallenge, 'opensAt' | 'closesAt'>;
type Terms = Times & Pick<StoredChallenge, 'isLive' | 'secondsPerMove'>;
type Asked = { [Name in keyof Times]?: string | null };

export function firstTimes(asked: Asked, terms: Omit<Terms, keyof Times>, now: Date): Times {
  const times = { opensAt: null, closesAt: null, ...timesIn(asked) };
  if (times.closesAt && times.closesAt <= now) {
    throw invalidSetup(
      phrase('challenge.closesInPast'),
      '`closesAt` has passed already. Choose a later time, or leave it out.',
    );
  }
  requireFit({ ...terms, ...times }, now);
  return times;
}

/** A live round or an arena cannot be closed in retrospect, as its close decides how its games have ended. */
export function movedTimes(asked: Asked, challenge: Terms, now: Date): Partial<Times> {
  const times = timesIn(asked);
  if ((challenge.isLive ?? isArena(challenge)) && isClosed(times.closesAt ?? null, now)) {
    times.closesAt = isClosed(challenge.closesAt, now) ? challenge.closesAt : new Date(now.getTime() - 1);
  }
  requireFit({ ...challenge, ...times }, now);
  return times;
}

export function notOpenUntil(opensAt: Date, now: Date): Refusal {
  return new Refusal('not-open', phrase('challenge.notOpen'), {
    detail: `It opens at ${opensAt.toISOString()}.`,
    retryAfterSeconds: Math.max(1, Math.ceil((opensAt.getTime() - now.getTime()) / 1000)),
  });
}

function requireFit(terms: Terms, now: Date): void {
  const { opensAt, closesAt, isLive } = terms;
  if (isLive && !(opensAt && closesAt)) {
    throw invalidSetup(phrase('live.needsTimes'), 'A live round needs both `opensAt` and `closesAt`.');
  }
  if (isArena(terms) && !closesAt) throw invalidSetup(phrase('arena.needsClose'), 'An arena needs `closesAt`.');
  if (opensAt && closesAt && opensAt >= closesAt && !isClosed(closesAt, now)) {
    throw invalidSetup(phrase('challenge.opensAfterClose'), '`opensAt` must be before `closesAt`.');
  }
}

function timesIn(asked: Asked): Partial<Times> {
  const times: Partial<Times> = {};
  for (const name of ['opensAt', 'closesAt'] as const) {
    const text = asked[name];
    if (text !== undefined) times[name] = text === null ? null : timeIn(text, name);
  }
  return times;
}

function timeIn(text: string, name: string): Date {
  const day = /^(\d{4}-\d\d-\d\d)T\d\d:\d\d(:\d\d(\.\d+)?)?(Z|[+-]\d\d:\d\d)$/i.exec(text)?.[1];
  const time = new Date(text);
  if (day === undefined || !(time.getUTCFullYear() <= 9999) || !isDay(day)) {
    const detail = `\`${name}\` must be a date and time with its zone, such as 2030-06-01T15:00:00Z.`;
    throw invalidField(`/${name}`, detail, phrase('challenge.badTime'));
  }
  // Not every database takes the year 0.
  return time < LONG_AGO ? LONG_AGO : time;
}
