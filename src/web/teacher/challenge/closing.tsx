import type { Schemas } from '../../api/types';
import { phaseOf } from '../../live/phase';
import { locale } from '../../language';
import { rich, t } from '../../text';
import { textOf } from '../../ui/form';

export function ClosingState({ challenge, now }: { challenge: Schemas['Challenge']; now: number }) {
  const phase = phaseOf(challenge, now);
  if (phase === 'unscheduled' || phase === 'soon') return <span class="tag">{t('page.challenge.notStarted')}</span>;
  const closed = phase === 'closed';
  const format = { weekday: 'short', day: 'numeric', month: 'short', hour: 'numeric', minute: '2-digit' } as const;
  const time = challenge.closesAt === null ? null : new Date(challenge.closesAt);
  const year = time?.getFullYear() === new Date().getFullYear() ? undefined : 'numeric';
  const state = (
    <span class={closed ? 'tag' : 'tag good'}>{closed ? t('teacher.closing.closed') : t('teacher.closing.open')}</span>
  );
  return (
    <span>
      {time
        ? rich('teacher.closing.state', { state, closed, time: time.toLocaleString(locale, { ...format, year }) })
        : state}
    </span>
  );
}

export function ClosingField({ value = null, isNeeded = false }: { value?: string | null; isNeeded?: boolean }) {
  return (
    <label class="field">
      {isNeeded ? t('teacher.closing.needed') : t('teacher.closing.field')}
      <input
        name="closesAt"
        type="datetime-local"
        required={isNeeded}
        max="9999-01-01T00:00"
        defaultValue={value ? localTime(value) : ''}
      />
    </label>
  );
}

function localTime(text: string): string {
  const time = new Date(text);
  return new Date(time.getTime() - time.getTimezoneOffset() * 60_000).toISOString().slice(0, 16);
}

/** What `ClosingField` holds. */
export function closingTimeOf(fields: FormData): string | null {
  const text = textOf(fields, 'closesAt');
  return text ? new Date(text).toISOString() : null;
}
