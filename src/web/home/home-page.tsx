import { useState } from 'preact/hooks';
import type { Schemas } from '../api/types';
import { uiOf } from '../boards';
import { OpenChallenges } from '../class/open-challenges';
import { currentPlayer } from '../player/session';
import { routes } from '../routes';
import { Title } from '../ui/title';
import { CodeBox } from './code-box';
import './home.css';
import { Leaderboards } from './leaderboards';
import { TodaysPuzzles } from './todays-puzzles';
import { UnsavedScores } from './unsaved-scores';
import { YourMove } from './your-move';

export function HomePage({ catalogue }: { catalogue: Schemas['CatalogueItem'][] }) {
  const player = currentPlayer();
  const [saves, setSaves] = useState(0);
  return (
    <div class="home">
      <div class="welcome">
        <Title text="What shall we play?" />
        <p class="lead">Classic games to play alone, with a friend or against a bot.</p>
      </div>
      <UnsavedScores catalogue={catalogue} onSaved={() => setSaves(saves + 1)} />
      {player?.group && <OpenChallenges catalogue={catalogue} />}
      {player && <YourMove catalogue={catalogue} />}
      <ul class="shelf" aria-label="Games">
        {catalogue.map((about) => (
          <GameCard key={about.kind} about={about} />
        ))}
      </ul>
      <TodaysPuzzles catalogue={catalogue} />
      <div class="columns">
        <Leaderboards key={saves} catalogue={catalogue} />
        <div class="stack">
          {player && (
            <a class="button" href={routes.own}>
              Your page: stats, name and devices
            </a>
          )}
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
