import { todaysPuzzles } from '../api/challenges';
import { ownStats } from '../api/players';
import type { Schemas } from '../api/types';
import { uiOf } from '../boards';
import '../class/class.css';
import { stateOf, streakOf } from '../class/wording';
import { currentPlayer } from '../player/session';
import { routes } from '../routes';
import { useRefreshed } from '../ui/hooks';
import { Problem } from '../ui/notices';

/** Often enough to notice midnight. */
const REFRESH_MS = 60_000;

export function TodaysPuzzles({ catalogue }: { catalogue: Schemas['CatalogueItem'][] }) {
  const load = () => Promise.all([todaysPuzzles(), currentPlayer() && ownStats()]);
  const { value: [puzzles, stats] = [], problem } = useRefreshed(load, [], REFRESH_MS);
  return (
    <section class="panel stack" aria-label="Today’s puzzles">
      <h2>Today’s puzzles</h2>
      <p class="aside">The same for everyone, with one try each. Finish one every day to build its streak.</p>
      <Problem text={problem} />
      <ul class="challenge-list dailies">
        {catalogue.map(({ kind, title }) => {
          const puzzle = puzzles?.find((each) => each.kind === kind);
          if (!puzzle) return null;
          const streak = stats?.find((each) => each.kind === kind)?.dailyStreak ?? 0;
          const { Icon, scoreName } = uiOf(kind);
          return (
            <li key={kind}>
              <a href={routes.daily(kind)}>
                <Icon />
                <span>
                  <b>Daily {title}</b>{' '}
                  <span class="challenge-state" data-status={puzzle.attempt?.status}>
                    {stateOf(puzzle, scoreName)}
                  </span>{' '}
                  {streak > 0 && <span class="aside">{streakOf(streak)}</span>}
                </span>
              </a>
            </li>
          );
        })}
      </ul>
    </section>
  );
}
