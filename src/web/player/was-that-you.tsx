import type { About } from '../api/types';
import { t } from '../text';
import { ConfirmButton } from '../ui/dialog';
import { Form } from '../ui/form';
import { refreshAll } from '../ui/hooks';
import { GuestScores } from './guest-scores';
import { claimVisit } from './naming';
import { currentPlayer, endVisit } from './session';
import { currentVisit } from './visit';

/** A player has been chosen after a guest has played, and only they know whether that was them. */
export function WasThatYou({ catalogue }: { catalogue: About[] }) {
  const player = currentPlayer();
  const { games } = currentVisit();
  if (!player || games.length === 0) return null;
  const titles = catalogue.filter(({ kind }) => games.some((game) => game.kind === kind)).map(({ title }) => title);
  return (
    <section class="panel stack unsaved was-that-you" aria-label={t('page.visit.title')}>
      <h2>{t('page.visit.title')}</h2>
      <p>{t('page.visit.played', { titles })}</p>
      <GuestScores catalogue={catalogue} />
      <Form action={t('page.save.as', { name: player.name })} onSubmit={() => claimVisit(player).finally(refreshAll)} />
      <ConfirmButton
        label={t('page.visit.notMe')}
        title={t('page.visit.forgetTitle')}
        action={t('page.visit.forgetYes')}
        onConfirm={endVisit}
      >
        {t('page.visit.forgetCost')}
      </ConfirmButton>
    </section>
  );
}
