import { addDays, dayOf, endOfDay, isDay, periodsOf, timeZoneNamed } from '../src/common/calendar';

test.each([
  ['UTC', '2030-12-31', '2031-01-01T00:00Z', 24],
  ['Europe/London', '2030-03-31', '2030-03-31T23:00Z', 23],
  ['Europe/London', '2030-10-27', '2030-10-28T00:00Z', 25],
  // Its clocks go from 23:59 to 01:00, and later from 23:59 back to 23:00.
  ['America/Santiago', '2024-09-07', '2024-09-08T04:00Z', 24],
  ['America/Santiago', '2024-09-08', '2024-09-09T03:00Z', 23],
  ['America/Santiago', '2024-04-06', '2024-04-07T04:00Z', 25],
  // It has midnight twice.
  ['America/Havana', '2024-11-02', '2024-11-03T04:00Z', 24],
  ['Australia/Lord_Howe', '2024-10-06', '2024-10-06T13:00Z', 23.5],
  ['Asia/Kathmandu', '2030-06-01', '2030-06-01T18:15Z', 24],
  ['Pacific/Kiritimati', '2030-06-01', '2030-06-01T10:00Z', 24],
  ['Etc/GMT+12', '2030-06-01', '2030-06-02T12:00Z', 24],
  ['+01:00', '2030-03-31', '2030-03-31T23:00Z', 24],
  ['+05:30', '2030-06-01', '2030-06-01T18:30Z', 24],
  ['-03:30', '2030-06-01', '2030-06-02T03:30Z', 24],
  ['-00:30', '2030-06-01', '2030-06-02T00:30Z', 24],
  ['+14:00', '2030-06-01', '2030-06-01T10:00Z', 24],
])('in %s, %s ends at %s after %d hours', (zone, day, time, hours) => {
  const end = new Date(time);
  expect(endOfDay(day, zone)).toEqual(end);
  expect([dayOf(new Date(end - 1), zone), dayOf(end, zone)]).toEqual([day, addDays(day, 1)]);
  expect((end - endOfDay(addDays(day, -1), zone)) / 3_600_000).toBe(hours);
});

test.each([
  ['UTC', '2030-06-30T23:59:59Z', { day: '2030-06-30', week: '2030-06-24', month: '2030-06-01' }],
  ['Pacific/Kiritimati', '2030-06-30T10:00Z', { day: '2030-07-01', week: '2030-07-01', month: '2030-07-01' }],
  ['Etc/GMT+12', '2030-07-01T11:59:59Z', { day: '2030-06-30', week: '2030-06-24', month: '2030-06-01' }],
  ['Asia/Tokyo', '2030-12-31T15:00Z', { day: '2031-01-01', week: '2030-12-30', month: '2031-01-01' }],
])('in %s, %s has its own day, week from Monday and month', (zone, time, periods) => {
  expect(periodsOf(new Date(time), zone)).toEqual(periods);
});

test('a day is a real date, written in full', () => {
  const texts = [
    '2032-02-29',
    '2030-02-29',
    '2030-13-01',
    '2030-6-1',
    '2030-06',
    '2030-06-01T00:00Z',
    '+010000-01',
    '',
  ];
  expect(texts.filter(isDay)).toEqual(['2032-02-29']);
});

test.each([
  ['europe/london', 'Europe/London'],
  ['utc', 'UTC'],
  ['Europe/Kyiv', 'Europe/Kyiv'],
  ['+01:00', '+01:00'],
  ['-03:30', '-03:30'],
  ['+00:00', 'UTC'],
  ['-00:00', 'UTC'],
  ['Etc/Unknown', 'UTC'],
])('the time zone %s is stored as %s', (name, stored) => {
  expect(timeZoneNamed(name)).toBe(stored);
});

test.each(['Europe/Nowhere', '', '+01', '+0100', ' 01:00', '−01:00', '+15:00', '+01:60'])(
  '"%s" is no time zone',
  (name) => {
    expect(timeZoneNamed(name)).toBeNull();
  },
);
