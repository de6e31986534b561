import type { About } from '../api/types';
import { scoreNameOf } from '../boards';
import { routes } from '../routes';
import { t } from '../text';
import { unsavedScores } from './visit';

const MAX_SHOWN = 12;

/** The latest of the visit's scores that are on no leaderboard. */
export function GuestScores({ catalogue }: { catalogue: About[] }) {
  const scores = unsavedScores();
  if (scores.length === 0) return null;
  return (
    <ul class="chips">
      {scores.slice(0, MAX_SHOWN).map(({ kind, id, score = 0 }) => (
        <li key={id}>
          <a class="button small" href={routes.game({ kind, id })}>
            {t('page.visit.score', {
              title: catalogue.find((about) => about.kind === kind)?.title ?? kind,
              scoreName: scoreNameOf(kind),
              score,
            })}
          </a>
        </li>
      ))}
      {scores.length > MAX_SHOWN && <li>{t('page.visit.more', { count: scores.length - MAX_SHOWN })}</li>}
    </ul>
  );
}
