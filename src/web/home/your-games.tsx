import { read } from '../api/games';
import { recentGames, unfinishedGames } from '../api/players';
import type { About, Game, Schemas } from '../api/types';
import { scoreNameOf } from '../boards';
import { isResultUnseen } from '../game/results-seen';
import { isWorthResuming } from '../game/resume';
import { isCalledOff, ratingOf } from '../game/seats';
import { currentPlayer } from '../player/session';
import { routes } from '../routes';
import { rich, t } from '../text';
import { useRefreshed } from '../ui/hooks';
import { Problem } from '../ui/notices';

type Summary = Schemas['GameSummary'];

const REFRESH_MS = 10_000;

const isOwn = ({ playerId }: Schemas['Player']) => playerId === currentPlayer()?.id;
const othersIn = ({ players }: Summary) =>
  players.filter((each) => !each.bot && (each.joined || each.playerId) && !isOwn(each));

function stepOf(game: Summary): 'invited' | 'offer' | 'wait' | 'move' {
  const own = game.players.find(isOwn);
  if (game.status === 'waiting' && own?.ready === false) return own.joined ? 'offer' : 'invited';
  return game.online && !game.yourTurn ? 'wait' : 'move';
}

/** Games in which someone waits for the player come first. */
function urgencyOf(game: Summary): number {
  return stepOf(game) === 'wait' ? 0 : game.online ? 2 : 1;
}

async function loadGames(): Promise<{ open: Summary[]; results: Game[] }> {
  const [unfinished, recent] = await Promise.all([unfinishedGames(), recentGames()]);
  const ended = recent.filter((game) => game.online && game.status === 'over' && !isCalledOff(game));
  const lastOfKinds = ended.filter((game) => ended.find(({ kind }) => kind === game.kind) === game);
  return {
    open: unfinished.filter(isWorthResuming).sort((one, other) => urgencyOf(other) - urgencyOf(one)),
    results: await Promise.all(lastOfKinds.filter(isResultUnseen).map(read)),
  };
}

/** Every game that the player can carry on with, and online games that have ended without them. */
export function YourGames({ catalogue }: { catalogue: About[] }) {
  const { value: { open = [], results = [] } = {}, problem } = useRefreshed(loadGames, [], REFRESH_MS);
  if (open.length + results.length === 0 && !problem) return null;
  const titleOf = (game: Summary | Game) => catalogue.find(({ kind }) => kind === game.kind)?.title ?? game.kind;
  return (
    <section class="panel stack" aria-label={t('later.home.yourGames')}>
      <h2>{t('later.home.yourGames')}</h2>
      <Problem text={problem} />
      {results.map((game) => (
        <Result key={game.id} game={game} title={titleOf(game)} />
      ))}
      <ul class="chips">
        {open.map((game) => (
          <Item key={game.id} game={game} title={titleOf(game)} />
        ))}
      </ul>
    </section>
  );
}

function Result({ game, title }: { game: Game; title: string }) {
  const own = game.players.find(isOwn);
  const rating = own && ratingOf(own);
  return (
    <div class="notice stack">
      <p>
        {t('later.home.ended', { title, message: game.message })} {rating && t('page.ending.rating', { rating })}
      </p>
      <a class="button" href={routes.game(game)}>
        {t('later.home.seeResult')}
      </a>
    </div>
  );
}

function Item({ game, title }: { game: Summary; title: string }) {
  const others = othersIn(game).map(({ label }) => label);
  const { kind, score, unrankedBecause } = game;
  const names = <bdi>{t('later.names', { names: others })}</bdi>;
  return (
    <li>
      <a class={urgencyOf(game) > 1 ? 'button primary' : 'button'} href={routes.game(game)}>
        <span>
          {rich('later.home.openGame', { step: stepOf(game), title, hasOthers: others.length > 0, names })}
          {game.challenge && ` · ${t('later.home.challenge')}`}
          {score ? ` · ${t('page.score', { scoreName: scoreNameOf(kind), score })}` : ''}
          {game.board && unrankedBecause && ` · ${t('later.home.justForFun')}`}
        </span>
      </a>
    </li>
  );
}
