import { t } from '../../text';
import { browserZone } from '../../time-zone';
import { Select } from '../../ui/select';

export function zoneLabel(timeZone: string): string {
  return timeZone.replace(/^[+-]/, 'UTC$&').replaceAll('_', ' ');
}

/** A class keeps its zone for good, so the teacher sees the browser's, and can put it right. */
export function TimeZoneField(props: { value: string; onChange: (timeZone: string) => void }) {
  const zones = [...new Set([browserZone(), 'UTC', ...Intl.supportedValuesOf('timeZone')])];
  return (
    <Select label={t('teacher.start.timeZone')} choices={zones.map((zone) => [zone, zoneLabel(zone)])} {...props} />
  );
}
