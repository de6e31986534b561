import { refreshPlayers } from '../api/players';
import { routes } from '../routes';
import { recall, remember } from '../storage';
import { rich, t } from '../text';
import { DialogButton } from '../ui/dialog';
import { useRefreshed } from '../ui/hooks';
import { markedUp, NameForm, PlayerChoices } from './name-form';
import './player.css';
import { currentPlayer, devicePlayers, handOver, switchPlayer } from './session';
import { currentVisit } from './visit';

const REFRESH_MS = 5 * 60_000;

/** Says who is playing, and lets a shared computer change hands. */
export function PlayerBar({ page }: { page: string | undefined }) {
  const player = currentPlayer();
  useRefreshed(() => refreshPlayers(player ? [player] : []), [player?.id, page === undefined], REFRESH_MS);
  // Above a board it is always there, or a guest's first move would push the board down.
  if (page !== 'play' && !player && devicePlayers().length === 0 && currentVisit().games.length === 0) return null;

  return (
    <section class="player-bar row spread" aria-label={t('page.player.label')}>
      <p>
        {player ? (
          <a href={routes.own} title={t('page.own.title')}>
            {rich('page.player.named', markedUp(player))}
          </a>
        ) : (
          t('page.player.guest')
        )}
      </p>
      {player?.token !== '' && (
        <DialogButton
          key={player?.id}
          label={player ? t('page.player.notMe', { name: player.name }) : t('page.player.choose')}
          title={t('page.player.who')}
        >
          {(close) => <WhoIsPlaying close={close} />}
        </DialogButton>
      )}
    </section>
  );
}

function WhoIsPlaying({ close }: { close: () => void }) {
  const player = currentPlayer();

  function choose(id: string | null) {
    close();
    const isSamePerson = id !== null && (!player || player.id === id);
    // The game on the screen is the last person's.
    if (!isSamePerson && /^#\/(play|match|me)\b/.test(location.hash)) location.assign(routes.home);
    remember('notice', null);
    if (id === null) handOver();
    else switchPlayer(id);
  }

  return (
    <>
      <PlayerChoices players={devicePlayers()} onChoose={({ id }) => choose(id)} />
      {!player && (
        <NameForm action={t('page.name.save')}>
          <p>{t('page.name.advice')}</p>
        </NameForm>
      )}
      <button class="button" onClick={() => choose(null)}>
        {t('page.player.someoneElse')}
      </button>
      <p class="aside">{t('page.player.handOverCost', { hasVisit: currentVisit().games.length > 0 })}</p>
    </>
  );
}

export function DeviceNotice() {
  const notice = recall('notice');
  if (!notice) return null;
  return (
    <div class="notice row spread device-notice" role="alert">
      <p>{notice}</p>
      <button class="button small" onClick={() => remember('notice', null)}>
        {t('page.ok')}
      </button>
    </div>
  );
}
