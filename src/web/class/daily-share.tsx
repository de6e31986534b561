import { read } from '../api/games';
import { ownStats } from '../api/players';
import type { Address } from '../api/types';
import { routes } from '../routes';
import { t } from '../text';
import { DialogButton } from '../ui/dialog';
import { useLoaded } from '../ui/hooks';
import { Loading } from '../ui/notices';
import { linkTo, ShareText } from '../ui/share-link';

/** For the last round of a try at a daily puzzle. */
export function DailyShare({ kind, id }: Address) {
  return (
    <DialogButton label={t('page.daily.share')} title={t('page.daily.shareTitle')}>
      {() => <Lines kind={kind} id={id} />}
    </DialogButton>
  );
}

/** The link leads each reader to their own puzzle of the day. */
function Lines(address: Address) {
  const { value, problem } = useLoaded(() => Promise.all([read(address), ownStats()]), []);
  if (!value) return <Loading problem={problem} />;
  const [{ share, kind }, stats] = value;
  const days = stats.find((each) => each.kind === kind)?.dailyStreak ?? 0;
  const lines = [share, days > 1 && `🔥 ${t('page.daily.streak', { days })}`, linkTo(routes.daily(kind))];
  return <ShareText label={t('page.daily.shareLines')} text={lines.filter(Boolean).join('\n')} />;
}
