import { isDay } from '../common/calendar';
import { phrase } from '../kit/message';
import { invalidField } from '../kit/refusal';
import { LONG_AGO } from '../store/challenges';

export function closingTime(text: string): Date {
  const day = /^(\d{4}-\d\d-\d\d)T\d\d:\d\d(:\d\d(\.\d+)?)?(Z|[+-]\d\d:\d\d)$/i.exec(text)?.[1];
  const time = new Date(text);
  if (day === undefined || !(time.getUTCFullYear() <= 9999) || !isDay(day)) {
    throw invalidField(
      '/closesAt',
      '`closesAt` must be a date and time with its zone, such as 2030-06-01T15:00:00Z.',
      phrase('challenge.badClosingTime'),
    );
  }
  // Not every database takes the year 0.
  return time < LONG_AGO ? LONG_AGO : time;
}
