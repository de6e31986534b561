import { read } from '../api/games';
import { ownStats } from '../api/players';
import type { Kind, Schemas } from '../api/types';
import { scoreNameOf } from '../boards';
import { routes } from '../routes';
import { DialogButton } from '../ui/dialog';
import { useLoaded } from '../ui/hooks';
import { Loading } from '../ui/notices';
import { linkTo, ShareText } from '../ui/share-link';
import { streakOf } from './wording';

interface Props {
  kind: Kind;
  challenge: Schemas['Challenge'];
}

/** Shows only for a daily puzzle whose try is over. */
export function DailyShare(props: Props) {
  const { date, attempt } = props.challenge;
  if (date === null || attempt?.status !== 'over') return null;
  return (
    <DialogButton label="Share my result" title="Share your result">
      {() => <Lines {...props} attempt={attempt} />}
    </DialogButton>
  );
}

/** They hold no word, square or game id, and no name. The link leads each reader to their own puzzle of the day. */
function Lines({ kind, challenge, attempt }: Props & { attempt: { gameId: string; score: number | null } }) {
  const { value, problem } = useLoaded(() => Promise.all([read({ kind, id: attempt.gameId }), ownStats()]), []);
  if (!value) return <Loading problem={problem} />;
  const [game, stats] = value;
  const streak = stats.find((each) => each.kind === kind)?.dailyStreak ?? 0;
  const result = attempt.score === null ? 'Not solved this time' : `${scoreNameOf(kind)}: ${attempt.score}`;
  const lines = [
    `Parlour: ${challenge.title}`,
    game.unrankedBecause === 'hint' ? `${result} (with a hint)` : result,
    streak > 1 && streakOf(streak),
    linkTo(routes.daily(kind)),
  ];
  return <ShareText label="Lines to share" text={lines.filter(Boolean).join('\n')} />;
}
