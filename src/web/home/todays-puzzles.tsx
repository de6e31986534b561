import { todaysPuzzles } from '../api/challenges';
import { ownStats } from '../api/players';
import type { About } from '../api/types';
import { uiOf } from '../boards';
import '../class/class.css';
import { NextPuzzles } from '../class/next-puzzles';
import { stateOf } from '../class/wording';
import { currentPlayer } from '../player/session';
import { routes } from '../routes';
import { t } from '../text';
import { useRefreshed } from '../ui/hooks';
import { Problem } from '../ui/notices';

/** Often enough to notice midnight. */
const REFRESH_MS = 60_000;

export function TodaysPuzzles({ catalogue }: { catalogue: About[] }) {
  const load = async () => [await todaysPuzzles(), currentPlayer() && (await ownStats())] as const;
  const { value: [puzzles, stats] = [], problem } = useRefreshed(load, [], REFRESH_MS);
  return (
    <section class="panel stack" aria-label={t('page.daily.title')}>
      <h2>{t('page.daily.title')}</h2>
      <p class="aside">
        {t('page.daily.lead')} <NextPuzzles at={puzzles?.[0]?.closesAt} />
      </p>
      <Problem text={problem} />
      <ul class="challenge-list dailies">
        {catalogue.map(({ kind, title }) => {
          const puzzle = puzzles?.find((each) => each.kind === kind);
          if (!puzzle) return null;
          const streak = stats?.find((each) => each.kind === kind)?.dailyStreak ?? 0;
          const { Icon } = uiOf(kind);
          return (
            <li key={kind}>
              <a href={routes.daily(kind)}>
                <Icon />
                <span>
                  <b>{t('page.daily.of', { title })}</b>{' '}
                  <span class="challenge-state" data-status={puzzle.attempt?.status}>
                    {stateOf(puzzle, kind)}
                  </span>{' '}
                  {streak > 0 && <span class="aside">{t('page.daily.streak', { days: streak })}</span>}
                </span>
              </a>
            </li>
          );
        })}
      </ul>
    </section>
  );
}
