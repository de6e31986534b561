/** A browser may have no name for its zone, but its clock still has an offset. */
export function browserZone(): string {
  const { timeZone } = Intl.DateTimeFormat().resolvedOptions();
  if (timeZone && timeZone !== 'Etc/Unknown') return timeZone;
  const behind = new Date().getTimezoneOffset();
  if (behind === 0) return 'UTC';
  return (behind > 0 ? '-' : '+') + new Date(Math.abs(behind) * 60_000).toISOString().slice(11, 16);
}
