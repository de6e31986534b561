import type { About } from '../api/types';
import { GuestScores } from '../player/guest-scores';
import { SaveScores } from '../player/save-scores';
import { currentVisit, dropGames, unsavedScores } from '../player/visit';
import { t } from '../text';
import { ConfirmButton } from '../ui/dialog';

/** The earlier rounds of a streak go too, as each would enter its score. */
function forgetScores(): void {
  const finished = currentVisit().games.filter(({ isWorthResuming, score }) => !isWorthResuming || score !== undefined);
  dropGames(finished.map(({ id }) => id));
}

/** The ranked scores of a guest's visit, in whatever way their games were left. */
export function UnsavedScores({ catalogue }: { catalogue: About[] }) {
  if (unsavedScores().length === 0) return null;
  return (
    <section class="panel stack unsaved" aria-label={t('page.save.title')}>
      <h2>{t('page.save.title')}</h2>
      <GuestScores catalogue={catalogue} />
      <SaveScores action={t('page.save.all')}>
        <p class="aside">{t('page.save.once')}</p>
      </SaveScores>
      <ConfirmButton
        label={t('page.save.forget')}
        class="small"
        title={t('page.save.forgetTitle')}
        action={t('page.visit.forgetYes')}
        onConfirm={forgetScores}
      >
        {t('page.save.forgetCost')}
      </ConfirmButton>
    </section>
  );
}
