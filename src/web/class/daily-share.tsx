import { ownStats } from '../api/players';
import type { Kind, Schemas } from '../api/types';
import { scoreNameOf } from '../boards';
import { routes } from '../routes';
import { t } from '../text';
import { DialogButton } from '../ui/dialog';
import { useLoaded } from '../ui/hooks';
import { Loading } from '../ui/notices';
import { linkTo, ShareText } from '../ui/share-link';
import { whyNotCounted } from './wording';

interface Props {
  kind: Kind;
  challenge: Schemas['Challenge'];
}

/** Shows only for a daily puzzle whose try is over. */
export function DailyShare(props: Props) {
  const { date, attempt } = props.challenge;
  if (date === null || attempt?.status !== 'over') return null;
  return (
    <DialogButton label={t('page.daily.share')} title={t('page.daily.shareTitle')}>
      {() => <Lines {...props} attempt={attempt} />}
    </DialogButton>
  );
}

/** They hold no word, square or game id, and no name. The link leads each reader to their own puzzle of the day. */
function Lines({ kind, challenge, attempt }: Props & { attempt: NonNullable<Props['challenge']['attempt']> }) {
  const { value: stats, problem } = useLoaded(ownStats, []);
  if (!stats) return <Loading problem={problem} />;
  const { rankedScore, unrankedBecause } = attempt;
  const score = rankedScore ?? attempt.score;
  const days = stats.find((each) => each.kind === kind)?.dailyStreak ?? 0;
  const lines = [
    t('page.daily.shareHeading', { title: challenge.title }),
    score === null ? t('page.daily.notSolved') : t('page.score', { scoreName: scoreNameOf(kind), score }),
    unrankedBecause && whyNotCounted(unrankedBecause, rankedScore !== null),
    days > 1 && t('page.daily.streak', { days }),
    linkTo(routes.daily(kind)),
  ];
  return <ShareText label={t('page.daily.shareLines')} text={lines.filter(Boolean).join('\n')} />;
}
