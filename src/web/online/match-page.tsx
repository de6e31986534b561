import { useLayoutEffect, useRef } from 'preact/hooks';
import { deal, withdraw } from '../api/games';
import type { About, Game } from '../api/types';
import { defaultSetup } from '../game/resume';
import { NameFirst } from '../player/name-form';
import { currentPlayer } from '../player/session';
import { routes } from '../routes';
import type { DevicePlayer } from '../storage';
import { t } from '../text';
import { Form } from '../ui/form';
import { useRefreshed } from '../ui/hooks';
import { Pending } from '../ui/notices';
import { Title } from '../ui/title';
import { useWatched } from './use-watched';

/** A search ends after a minute unless it is asked for again. */
const RENEWAL_MS = 20_000;

/** Where "Find an opponent" leads. A rating needs a player, so a guest is asked for a name first. */
export function MatchPage({ about }: { about: About }) {
  const player = currentPlayer();
  if (player) return <Search about={about} player={player} />;
  return (
    <div class="panel narrow stack">
      <Title text={t('page.match.find')} />
      <NameFirst action={t('page.match.find')} />
    </div>
  );
}

/** The search lasts as long as this screen does, so that nobody is matched with someone who has gone. */
function Search({ about, player }: { about: About; player: DevicePlayer }) {
  const search = useRef<{ game?: Game; isLeft?: boolean; hasBegun?: boolean }>({}).current;

  function callOff({ game, hasBegun } = search) {
    if (game && !hasBegun && game.status !== 'over' && game.lastMoves.length === 0) withdraw(game, player.token);
  }

  async function ask(): Promise<Game | null> {
    // Nobody is looking, and another tab may have changed who is playing.
    if (document.hidden) return search.game ?? null;
    const game = await deal(about.kind, { match: true });
    if (search.isLeft) callOff({ ...search, game });
    return game;
  }

  const { value: asked, problem, reload } = useRefreshed(ask, [], RENEWAL_MS);
  const game = (search.game = useWatched(asked));

  useLayoutEffect(() => {
    // It has lapsed while the tab was hidden, or another tab has called it off.
    if (game?.status === 'over') reload();
    if (game?.status !== 'playing') return;
    search.hasBegun = true;
    location.replace(routes.game(game));
  }, [game?.id, game?.status]);

  useLayoutEffect(() => {
    const onHide = () => callOff();
    addEventListener('pagehide', onHide);
    return () => {
      removeEventListener('pagehide', onHide);
      search.isLeft = true;
      callOff();
    };
  }, []);

  if (!game) return <Pending problem={problem} />;
  const playBot = async () => location.replace(routes.game(await deal(about.kind, defaultSetup(about))));
  return (
    <section class="panel narrow stack" aria-label={t('page.match.finding')}>
      <Title text={about.title} />
      <h2>{t('page.match.finding')}</h2>
      <p role="status">{t('page.match.starts', { isMember: player.group !== null })}</p>
      {about.bots && <Form action={t('page.match.playBot')} isPrimary={false} onSubmit={playBot} />}
      <a class="button" href={routes.home}>
        {t('page.match.stop')}
      </a>
    </section>
  );
}
