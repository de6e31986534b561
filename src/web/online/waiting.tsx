import type { ComponentChildren } from 'preact';
import { join, next, resign } from '../api/games';
import { tidyCode } from '../api/players';
import type { Game } from '../api/types';
import { hostName } from '../game/seats';
import type { Act } from '../game/use-game';
import { currentPlayer } from '../player/session';
import { routes } from '../routes';
import { rich, t } from '../text';
import { CodeField, Form, NameField, textOf } from '../ui/form';
import { ShareLink } from '../ui/share-link';

interface Props {
  game: Game;
  act: Act;
}

/** What can be done while an online game has not begun. */
export function Waiting({ game, act }: Props) {
  const { online, players } = game;
  if (!online || online.matched) return null;
  const own = players[online.seat ?? -1];
  const hasFreeSeat = players.some(({ joined, playerId }) => !joined && playerId === null);

  if (!own) return hasFreeSeat ? <JoinByCode game={game} act={act} /> : null;
  if (!own.ready) {
    return (
      <div class="stack waiting">
        <button class="button primary" onClick={() => void act(own.joined ? next : (now) => join(now))}>
          {own.joined ? t('page.rematch.accept') : t('page.join.join')}
        </button>
        <button class="button" onClick={() => void act(resign)}>
          {t('page.rematch.decline')}
        </button>
      </div>
    );
  }
  if (!hasFreeSeat || !online.joinCode) return null;
  return (
    <Panel title={t('page.invite.title')}>
      <p>{t('page.invite.starts')}</p>
      <ShareLink label={t('page.invite.link')} route={routes.join(game, online.joinCode)} />
      <p class="aside">{rich('page.invite.code', { code: <b>{online.joinCode}</b> })}</p>
    </Panel>
  );
}

function Panel({ title, children }: { title: string; children: ComponentChildren }) {
  return (
    <section class="panel stack waiting" aria-label={title}>
      <h2>{title}</h2>
      {children}
    </section>
  );
}

/** For someone who was sent the address of the game, and not its invitation. */
function JoinByCode({ game, act }: Props) {
  async function takeSeat(fields: FormData) {
    const joined = await join(game, tidyCode(textOf(fields, 'code')), textOf(fields, 'name') || undefined);
    await act(() => Promise.resolve(joined));
  }

  const host = hostName(game);
  return (
    <Panel title={t('page.join.freeSeat')}>
      <p>{rich('page.join.askForCode', { isNamed: host !== undefined, name: <bdi>{host}</bdi> })}</p>
      <Form action={t('page.join.join')} onSubmit={takeSeat}>
        <CodeField label={t('page.join.code')} />
        {!currentPlayer() && <NameField required={false} />}
      </Form>
    </Panel>
  );
}
