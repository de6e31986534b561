import { bodyOf, client } from './api/client';
import type { About } from './api/types';
import { learnGames } from './boards';
import { GamePage } from './game/game-page';
import { HomePage } from './home/home-page';
import { chooseLanguage, language, LANGUAGES } from './language';
import { ChallengePage, ClassPage, DevicePage, JoinPage, MatchPage, OwnPage, TeacherPages } from './later';
import { useHostLogin } from './player/host-login';
import { DeviceNotice, PlayerBar } from './player/player-bar';
import { useRestoreCookie } from './player/restore';
import { currentPlayer } from './player/session';
import { WasThatYou } from './player/was-that-you';
import { ROOT } from './root';
import { routes, useRoute } from './routes';
import { onStorage } from './storage';
import { t } from './text';
import { useLoaded, useUpdates } from './ui/hooks';
import { ConnectionNotice, Pending } from './ui/notices';
import { Select } from './ui/select';

async function loadCatalogue(): Promise<About[]> {
  const { items } = await bodyOf(client.GET('/v1/games'));
  await learnGames(items);
  return items;
}

export function App() {
  // So any part of the page may read the storage as it renders.
  useUpdates(onStorage);
  const isRestored = useRestoreCookie();
  const route = useRoute();
  const { value: catalogue, problem } = useLoaded(loadCatalogue, []);
  const host = useHostLogin(isRestored);
  const showsPlayer = host.isKnown && route[0] !== 'teacher';
  return (
    <>
      <header class="masthead">
        <nav aria-label={t('page.site.label')}>
          <a class="brand" href={routes.home}>
            <img src={`${ROOT}/assets/icon.svg`} alt="" width={32} height={32} />
            {t('page.site.name')}
          </a>
          <a href={routes.teacher}>{t('page.site.teachers')}</a>
        </nav>
      </header>
      {showsPlayer && <PlayerBar page={route[0]} />}
      <main>
        <ConnectionNotice />
        {showsPlayer && <DeviceNotice />}
        {showsPlayer && catalogue && <WasThatYou catalogue={catalogue} />}
        {catalogue && host.isKnown ? (
          <Page catalogue={catalogue} route={route} />
        ) : (
          <Pending problem={problem ?? host.problem} />
        )}
      </main>
      <footer class="site-footer">
        <Select
          label={`🌐 ${t('page.site.language')}`}
          choices={LANGUAGES.map(({ tag, name }) => [tag, name])}
          value={language.tag}
          onChange={chooseLanguage}
        />
        <a href={`${ROOT}/docs`}>{t('page.site.docs')}</a>
      </footer>
    </>
  );
}

interface PageProps {
  catalogue: About[];
  route: string[];
}

function Page({ catalogue, route }: PageProps) {
  const [page, subject] = route;
  if (page === 'teacher') return <TeacherPages catalogue={catalogue} />;
  if (page === 'device' && subject) return <DevicePage key={subject} code={subject} />;
  // When the device changes hands, nothing on the screen is left over from the last player.
  return <PlayerPage key={currentPlayer()?.id} catalogue={catalogue} route={route} />;
}

function PlayerPage({ catalogue, route }: PageProps) {
  const [page, subject, id, code] = route;
  const about = catalogue.find(({ kind }) => kind === subject);

  if (page === undefined) return <HomePage catalogue={catalogue} />;
  if (page === 'me') return <OwnPage catalogue={catalogue} />;
  if (page === 'daily' && about) return <ChallengePage key={about.kind} catalogue={catalogue} daily={about.kind} />;
  if (page === 'class' && id) return <ChallengePage key={id} catalogue={catalogue} id={id} classCode={subject} />;
  if (page === 'class' && subject) return <ClassPage key={subject} catalogue={catalogue} code={subject} />;
  if (page === 'challenge' && subject)
    return <ChallengePage key={subject} catalogue={catalogue} id={subject} isSeeking={id === 'play'} />;
  if (page === 'play' && about) return <GamePage key={about.kind} about={about} id={id} />;
  if (page === 'match' && about) return <MatchPage key={about.kind} about={about} />;
  if (page === 'join' && about && id && code) return <JoinPage key={id} about={about} id={id} code={code} />;
  return <Pending problem={t('page.error.noSuchPage')} />;
}
