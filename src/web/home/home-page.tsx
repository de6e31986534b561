import type { Schemas } from '../api/types';
import { uiOf } from '../boards';
import { OpenChallenges } from '../class/open-challenges';
import { currentPlayer } from '../player/session';
import { routes } from '../routes';
import { Title } from '../ui/title';
import { CodeBox } from './code-box';
import './home.css';
import { Leaderboards } from './leaderboards';

export function HomePage({ catalogue }: { catalogue: Schemas['CatalogueItem'][] }) {
  return (
    <div class="home">
      <div class="welcome">
        <Title text="What shall we play?" />
        <p class="lead">Classic games to play alone, with a friend or against a bot.</p>
      </div>
      {currentPlayer()?.group && <OpenChallenges catalogue={catalogue} />}
      <ul class="shelf" aria-label="Games">
        {catalogue.map((about) => (
          <GameCard key={about.kind} about={about} />
        ))}
      </ul>
      <div class="columns">
        <Leaderboards catalogue={catalogue} />
        <div class="stack">
          <CodeBox />
          <section class="panel stack" aria-label="Find an opponent">
            <h2>Find an opponent</h2>
            {catalogue
              .filter(({ maxPlayers }) => maxPlayers > 1)
              .map(({ kind, title }) => (
                <a key={kind} class="button" href={routes.match(kind)}>
                  Rated {title.toLowerCase()}
                </a>
              ))}
          </section>
        </div>
      </div>
    </div>
  );
}

function GameCard({ about: { kind, title } }: { about: Schemas['CatalogueItem'] }) {
  const { Icon, tagline } = uiOf(kind);
  return (
    <li>
      <a href={routes.play(kind)}>
        <span class="shelf-picture" aria-hidden="true">
          <span>
            <Icon />
          </span>
        </span>
        <b>{title}</b> <span class="aside">{tagline}</span>
      </a>
    </li>
  );
}
