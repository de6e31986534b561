import type { About } from '../api/types';
import { uiOf } from '../boards';
import { isForTwo } from '../game/seats';
import { InviteClassmate, OpenChallenges, YourGames } from '../later';
import { currentPlayer } from '../player/session';
import { routes } from '../routes';
import { t } from '../text';
import { Title } from '../ui/title';
import { CodeBox } from './code-box';
import './home.css';
import { Leaderboards } from './leaderboards';
import { TodaysPuzzles } from './todays-puzzles';
import { UnsavedScores } from './unsaved-scores';

export function HomePage({ catalogue }: { catalogue: About[] }) {
  const player = currentPlayer();
  return (
    <div class="home">
      <div class="welcome">
        <Title text={t('page.home.title')} />
        <p class="lead">{t('page.home.lead')}</p>
      </div>
      {player?.group && <OpenChallenges catalogue={catalogue} />}
      {player ? <YourGames catalogue={catalogue} /> : <UnsavedScores catalogue={catalogue} />}
      <ul class="shelf" aria-label={t('page.home.games')}>
        {catalogue.map((about) => (
          <GameCard key={about.kind} about={about} />
        ))}
      </ul>
      <div class="side-by-side">
        <CodeBox />
        {catalogue.some(isForTwo) && (
          <section class="panel stack" aria-label={t('page.match.find')}>
            <h2>{t('page.match.find')}</h2>
            {player?.group && <InviteClassmate games={catalogue.filter(isForTwo)} />}
            {catalogue.filter(isForTwo).map(({ kind, title }) => (
              <a key={kind} class="button" href={routes.match(kind)}>
                {t('page.match.rated', { title })}
              </a>
            ))}
          </section>
        )}
      </div>
      {catalogue.some(({ better }) => better) && <TodaysPuzzles catalogue={catalogue} />}
      <Leaderboards />
      {player && (
        <a class="button" href={routes.own}>
          {t('page.home.ownPage')}
        </a>
      )}
    </div>
  );
}

function GameCard({ about: { kind, title } }: { about: About }) {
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
