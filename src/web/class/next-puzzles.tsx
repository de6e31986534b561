import { t } from '../text';
import { useServerTime } from '../ui/hooks';

export function NextPuzzles({ at }: { at: string | null | undefined }) {
  const minutes = Math.ceil((Date.parse(at ?? '') - useServerTime(10_000)) / 60_000);
  if (!(minutes > 0)) return null;
  return <>{t('page.daily.next', { hours: Math.floor(minutes / 60), minutes: minutes % 60 })}</>;
}
