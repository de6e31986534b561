import { deal } from '../api/games';
import type { About } from '../api/types';
import { defaultSetup } from '../game/resume';
import { NameFirst } from '../player/name-form';
import { currentPlayer } from '../player/session';
import { routes } from '../routes';
import type { DevicePlayer } from '../storage';
import { t } from '../text';
import { Form } from '../ui/form';
import { Pending } from '../ui/notices';
import { Title } from '../ui/title';
import { useSearch } from './use-search';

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

function Search({ about, player }: { about: About; player: DevicePlayer }) {
  const { game, problem } = useSearch(about.kind, { match: true }, player.token);
  if (!game) return <Pending problem={problem} />;
  const playBot = async () => location.replace(routes.game(await deal(about.kind, defaultSetup(about))));
  return (
    <section class="panel narrow stack" aria-label={t('later.match.finding')}>
      <Title text={about.title} />
      <h2>{t('later.match.finding')}</h2>
      <p role="status">{t('later.match.starts', { isMember: player.group !== null })}</p>
      {about.bots && <Form action={t('later.match.playBot')} isPrimary={false} onSubmit={playBot} />}
      <a class="button" href={routes.home}>
        {t('later.match.stop')}
      </a>
    </section>
  );
}
