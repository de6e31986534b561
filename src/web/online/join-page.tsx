import { useEffect } from 'preact/hooks';
import { join, read } from '../api/games';
import type { Schemas } from '../api/types';
import { hostName, isWatching } from '../game/seats';
import { currentPlayer } from '../player/session';
import { routes } from '../routes';
import { Form, NameField, textOf } from '../ui/form';
import { useLoaded } from '../ui/hooks';
import { Pending } from '../ui/notices';
import { Title } from '../ui/title';

/** Where an invitation leads. Whoever has a seat already, or comes too late for one, goes straight to the game. */
export function JoinPage({ about, id, code }: { about: Schemas['CatalogueItem']; id: string; code: string }) {
  const address = { kind: about.kind, id };
  const { value: game, problem } = useLoaded(() => read(address), [id]);
  const mayJoin = game?.status === 'waiting' && isWatching(game) && game.players.some(({ joined }) => !joined);
  const enter = () => location.replace(routes.game(address));
  useEffect(() => {
    if (game && !mayJoin) enter();
  }, [game]);
  if (!mayJoin) return <Pending problem={problem} />;

  return (
    <div class="panel narrow stack">
      <Title text={about.title} />
      <p>
        <bdi>{hostName(game) ?? 'A friend'}</bdi> has invited you to play.
      </p>
      <Form
        action="Join the game"
        onSubmit={(fields) => join(address, code, textOf(fields, 'name') || undefined).then(enter)}
      >
        {!currentPlayer() && <NameField required={false} />}
      </Form>
      <a class="button" href={routes.game(address)}>
        Just watch
      </a>
    </div>
  );
}
