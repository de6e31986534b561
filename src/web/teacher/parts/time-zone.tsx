import { t } from '../../text';
import { Select } from '../../ui/select';

export function zoneLabel(timeZone: string): string {
  return timeZone.replace(/^[+-]/, 'UTC$&').replaceAll('_', ' ');
}

/** A browser may have no name for its zone, but its clock still has an offset. */
export function browserZone(): string {
  const { timeZone } = Intl.DateTimeFormat().resolvedOptions();
  if (timeZone && timeZone !== 'Etc/Unknown') return timeZone;
  const behind = new Date().getTimezoneOffset();
  if (behind === 0) return 'UTC';
  return (behind > 0 ? '-' : '+') + new Date(Math.abs(behind) * 60_000).toISOString().slice(11, 16);
}

/** A class keeps its zone for good, so the teacher sees the browser's, and can put it right. */
export function TimeZoneField(props: { value: string; onChange: (timeZone: string) => void }) {
  const zones = [...new Set([browserZone(), 'UTC', ...Intl.supportedValuesOf('timeZone')])];
  return (
    <Select label={t('teacher.start.timeZone')} choices={zones.map((zone) => [zone, zoneLabel(zone)])} {...props} />
  );
}
