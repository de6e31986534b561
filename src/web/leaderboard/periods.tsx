import { useState } from 'preact/hooks';
import { serverTime } from '../api/client';
import type { Schemas } from '../api/types';
import { locale } from '../language';
import { t } from '../text';
import { Select } from '../ui/select';

const PERIODS = ['all', 'month', 'week', 'day'] as const;
const DAY_MS = 86_400_000;

/** A period, and how many of its kind ago. */
export interface Span {
  period: Schemas['Period'];
  ago: number;
}

export function useSpan(period: Span['period']) {
  return useState<Span>({ period, ago: 0 });
}

/** The first day of a span that has passed. Days are counted as dates in UTC, where each has 24 hours. */
function firstDayOf({ period, ago }: Span, timeZone: string): Date {
  const day = todayIn(timeZone);
  if (period === 'month') return new Date(Date.UTC(day.getUTCFullYear(), day.getUTCMonth() - ago));
  return new Date(day.getTime() - (period === 'week' ? 7 * ago + ((day.getUTCDay() + 6) % 7) : ago) * DAY_MS);
}

function todayIn(timeZone: string): Date {
  // Not every browser takes an offset as a zone.
  const offset = /^[+-]/.test(timeZone) ? -Date.parse(`1970-01-01T00:00${timeZone}`) : 0;
  // Swedish dates are written as in ISO 8601.
  return new Date(new Date(serverTime() + offset).toLocaleDateString('sv', { timeZone: offset ? 'UTC' : timeZone }));
}

export function queryOf(span: Span, timeZone: string) {
  return {
    period: span.period,
    date: span.ago > 0 ? firstDayOf(span, timeZone).toISOString().slice(0, 10) : undefined,
  };
}

interface Props {
  span: Span;
  /** That of the board. */
  timeZone: string;
  onChange: (span: Span) => void;
}

export function PeriodField({ span, onChange }: Omit<Props, 'timeZone'>) {
  return (
    <Select
      label={t('page.boards.period')}
      choices={PERIODS.map((period) => [period, t('page.boards.periodName', { period })])}
      value={span.period}
      onChange={(period) => onChange({ period, ago: 0 })}
    />
  );
}

export function PeriodSteps({ span, timeZone, onChange }: Props) {
  const { period, ago } = span;
  if (period === 'all') return null;
  const day = period === 'month' ? undefined : 'numeric';
  const date = firstDayOf(span, timeZone).toLocaleDateString(locale, {
    timeZone: 'UTC',
    year: 'numeric',
    month: 'short',
    day,
  });
  const step = (label: string, arrow: string, to: number) => (
    <button
      class="button small"
      aria-label={label}
      aria-disabled={to < 0}
      data-repeats
      onClick={() => onChange({ period, ago: Math.max(0, to) })}
    >
      {arrow}
    </button>
  );
  return (
    <div class="row spread period-steps">
      {step(t('page.boards.earlier'), '‹', ago + 1)}
      <b aria-live="polite">{t('page.boards.span', { period, date })}</b>
      {step(t('page.boards.later'), '›', ago - 1)}
    </div>
  );
}
