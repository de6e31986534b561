import { listBoards } from '../api/leaderboards';
import { ownStats } from '../api/players';
import type { About, Schemas } from '../api/types';
import { scoreNameOf, uiOf } from '../boards';
import { routes } from '../routes';
import { rich, t } from '../text';
import { useLoaded, useRefreshed } from '../ui/hooks';
import { Problem } from '../ui/notices';

export function Stats({ catalogue }: { catalogue: About[] }) {
  const { value: stats, problem } = useRefreshed(ownStats, []);
  const { value: boards = [] } = useLoaded(listBoards, []);
  return (
    <section class="panel stack" aria-label={t('later.stats.title')}>
      <h2>{t('later.stats.title')}</h2>
      <Problem text={problem} />
      {stats?.length === 0 && <p class="aside">{t('later.stats.none')}</p>}
      {stats?.map((each) => {
        const about = catalogue.find(({ kind }) => kind === each.kind);
        return about && <KindStats key={about.kind} about={about} stats={each} boards={boards} />;
      })}
    </section>
  );
}

interface KindStatsProps {
  about: About;
  stats: Schemas['KindStats'];
  boards: Schemas['ListedBoard'][];
}

function KindStats({ about: { kind, title }, stats, boards }: KindStatsProps) {
  const { played, won, lost, drawn, rating, dailyStreak, longestDailyStreak } = stats;
  const { Icon } = uiOf(kind);
  const titleOf = (name: string) => boards.find(({ board }) => board === name)?.title ?? title;
  return (
    <div class="kind-stats" role="group" aria-label={title}>
      <Icon />
      <div>
        <h3>
          <a href={routes.play(kind)}>{title}</a>
        </h3>
        <p>{t('later.stats.played', { played, won, lost, drawn })}</p>
        {stats.boards.map(({ board, best, rank }) => (
          <p key={board}>
            {rich('later.stats.best', {
              isNamed: titleOf(board) !== title,
              board: titleOf(board),
              best: <b>{best}</b>,
              scoreName: scoreNameOf(kind),
              rank: <b>{rank}</b>,
            })}
          </p>
        ))}
        {rating !== null && <p>{rich('later.stats.rating', { rating: <b>{rating}</b> })}</p>}
        {dailyStreak > 0 && <p>{t('later.stats.dailyStreak', { days: dailyStreak })}</p>}
        {longestDailyStreak > 0 && <p>{t('later.stats.longestStreak', { days: longestDailyStreak })}</p>}
      </div>
    </div>
  );
}
