import { listBoards } from '../api/leaderboards';
import { ownStats } from '../api/players';
import type { Schemas } from '../api/types';
import { uiOf } from '../boards';
import { streakOf } from '../class/wording';
import { routes } from '../routes';
import { useLoaded, useRefreshed } from '../ui/hooks';
import { Problem } from '../ui/notices';

export function Stats({ catalogue }: { catalogue: Schemas['CatalogueItem'][] }) {
  const { value: stats, problem } = useRefreshed(ownStats, []);
  const { value: boards = [] } = useLoaded(listBoards, []);
  return (
    <section class="panel stack" aria-label="Your stats">
      <h2>Your stats</h2>
      <Problem text={problem} />
      {stats?.length === 0 && <p class="aside">Finish a game, and it will show up here.</p>}
      {stats?.map((each) => {
        const about = catalogue.find(({ kind }) => kind === each.kind);
        return about && <KindStats key={about.kind} about={about} stats={each} boards={boards} />;
      })}
    </section>
  );
}

interface KindStatsProps {
  about: Schemas['CatalogueItem'];
  stats: Schemas['KindStats'];
  boards: Schemas['ListedBoard'][];
}

function KindStats({ about: { kind, title }, stats, boards }: KindStatsProps) {
  const { played, won, lost, drawn, rating, dailyStreak } = stats;
  const { Icon, scoreName } = uiOf(kind);
  const titleOf = (name: string) => boards.find(({ board }) => board === name)?.title ?? title;
  return (
    <div class="kind-stats" role="group" aria-label={title}>
      <Icon />
      <div>
        <h3>
          <a href={routes.play(kind)}>{title}</a>
        </h3>
        <p>
          Played {played}, won {won}, lost {lost}
          {drawn > 0 && `, drawn ${drawn}`}
        </p>
        {stats.boards.map(({ board, best, rank }) => (
          <p key={board}>
            Best{titleOf(board) !== title && ` in ${titleOf(board)}`}: <b>{best}</b>
            {scoreName && ` (${scoreName.toLowerCase()})`}, number <b>{rank}</b> on the leaderboard
          </p>
        ))}
        {rating !== null && (
          <p>
            Rating: <b>{rating}</b>
          </p>
        )}
        {dailyStreak > 0 && <p>{streakOf(dailyStreak)} (daily puzzle)</p>}
      </div>
    </div>
  );
}
