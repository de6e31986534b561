import { ownGames } from '../api/players';
import type { Schemas } from '../api/types';
import { currentPlayer } from '../player/session';
import { routes } from '../routes';
import { useRefreshed } from '../ui/hooks';
import { Problem } from '../ui/notices';

type Summary = Schemas['GameSummary'];

const REFRESH_MS = 10_000;

const isOwn = ({ playerId }: Schemas['Player']) => playerId === currentPlayer()?.id;
const othersIn = ({ players }: Summary) => players.filter((player) => !player.bot && !isOwn(player));

/** Games against people come first. Of the others, a kind's newest will do, and a challenge has its own place. */
async function gamesToPlay(): Promise<Summary[]> {
  const [playing, waiting] = await Promise.all([ownGames('playing'), ownGames('waiting')]);
  const offers = waiting.filter(({ players }) => players.some((player) => isOwn(player) && !player.ready));
  const toMove = playing.filter(({ yourTurn, challenge }) => yourTurn && challenge === null);
  const alone = toMove.filter((game) => othersIn(game).length === 0);
  const newest = alone.filter((game) => alone.find(({ kind }) => kind === game.kind) === game);
  return [...toMove.filter((game) => !alone.includes(game)), ...offers, ...newest];
}

export function YourMove({ catalogue }: { catalogue: Schemas['CatalogueItem'][] }) {
  const { value: games = [], problem } = useRefreshed(gamesToPlay, [], REFRESH_MS);
  if (games.length === 0 && !problem) return null;
  return (
    <section class="panel stack" aria-label="Your move">
      <h2>Your move</h2>
      <Problem text={problem} />
      <ul class="chips">
        {games.map((game) => (
          <Item key={game.id} game={game} title={catalogue.find(({ kind }) => kind === game.kind)?.title} />
        ))}
      </ul>
    </section>
  );
}

function Item({ game, title }: { game: Summary; title: string | undefined }) {
  const others = othersIn(game).map(({ label }) => label);
  return (
    <li>
      <a class={others.length > 0 ? 'button primary' : 'button'} href={routes.game(game)}>
        <span>
          {game.status === 'waiting' ? 'Play again' : 'Carry on'}: {title}
          {others.length > 0 && ' with '}
          <bdi>{others.join(' and ')}</bdi>
          {game.status === 'waiting' && '?'}
        </span>
      </a>
    </li>
  );
}
