import { useEffect } from 'preact/hooks';
import { join, latestRound, read } from '../api/games';
import type { About } from '../api/types';
import { hostName, isWatching } from '../game/seats';
import { currentPlayer } from '../player/session';
import { routes } from '../routes';
import { rich, t } from '../text';
import { Form, NameField, textOf } from '../ui/form';
import { useLoaded } from '../ui/hooks';
import { Pending } from '../ui/notices';
import { Title } from '../ui/title';
import { useWatched } from './use-watched';

/**
 * Where an invitation leads: to the round that is played now. Whoever has a seat already, or comes too late for one,
 * goes straight to it.
 */
export function JoinPage({ about: { kind, title }, id, code }: { about: About; id: string; code: string }) {
  const { value: round, problem } = useLoaded(() => read({ kind, id }).then(latestRound), []);
  const game = useWatched(round);
  const mayJoin = game?.status === 'waiting' && isWatching(game) && game.players.some(({ joined }) => !joined);
  const enter = () => game && location.replace(routes.game(game));
  useEffect(() => {
    if (!mayJoin) enter();
  }, [game?.id, mayJoin]);
  if (!mayJoin) return <Pending problem={problem} />;

  const host = hostName(game);
  return (
    <div class="panel narrow stack">
      <Title text={title} />
      <p>{rich('page.join.invited', { isNamed: host !== undefined, name: <bdi>{host}</bdi> })}</p>
      <Form
        action={t('page.join.join')}
        onSubmit={(fields) => join(game, code, textOf(fields, 'name') || undefined).then(enter)}
      >
        {!currentPlayer() && <NameField required={false} />}
      </Form>
      <a class="button" href={routes.game(game)}>
        {t('page.join.watch')}
      </a>
    </div>
  );
}
