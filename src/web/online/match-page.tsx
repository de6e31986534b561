import { findOpponent, resign } from '../api/games';
import type { Game, Schemas } from '../api/types';
import { lastOfKind, rememberGame } from '../game/resume';
import { isInOnlineGame } from '../game/seats';
import { NameFirst } from '../player/name-first';
import { useSession } from '../player/session';
import { routes } from '../routes';
import { Form } from '../ui/form';
import { useLoaded } from '../ui/hooks';
import { Pending } from '../ui/notices';
import { Title } from '../ui/title';

type About = Schemas['CatalogueItem'];

/** Where "Find an opponent" leads. A rating needs a player, so a guest is asked for a name first. */
export function MatchPage({ about }: { about: About }) {
  const { player } = useSession();
  if (player) return <Search about={about} />;
  return (
    <div class="panel narrow stack">
      <Title text="Find an opponent" />
      <NameFirst action="Find an opponent" seenBy="Your opponents" />
    </div>
  );
}

function Search({ about: { kind, title } }: { about: About }) {
  async function search() {
    const game = await findOpponent(kind);
    rememberGame(game);
    if (location.hash === routes.match(kind)) location.replace(routes.game(game));
  }

  async function searchUnlessPlaying(): Promise<Game | undefined> {
    const last = await lastOfKind(kind);
    if (last && isInOnlineGame(last) && !last.online?.matched) return last;
    await search();
    return undefined;
  }

  const { value: unfinished, problem } = useLoaded(searchUnlessPlaying, []);
  if (!unfinished) return <Pending problem={problem} />;
  return (
    <div class="panel narrow stack">
      <Title text={title} />
      <p>You are still in another online game.</p>
      <a class="button" href={routes.game(unfinished)}>
        Go back to it
      </a>
      <Form action="Give it up, and find an opponent" onSubmit={() => resign(unfinished).then(search)} />
    </div>
  );
}
