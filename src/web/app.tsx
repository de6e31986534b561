import { bodyOf, client } from './api/client';
import type { Schemas } from './api/types';
import { ChallengePage } from './class/challenge-page';
import { ClassPage } from './class/class-page';
import { GamePage } from './game/game-page';
import { HomePage } from './home/home-page';
import { JoinPage } from './online/join-page';
import { MatchPage } from './online/match-page';
import { DevicePage } from './player/device-page';
import { OwnPage } from './player/own-page';
import { PlayerBar, SignOutNotice } from './player/player-bar';
import { useSession } from './player/session';
import { ROOT } from './root';
import { routes, useRoute } from './routes';
import { TeacherArea } from './teacher/teacher-area';
import { useLoaded } from './ui/hooks';
import { ConnectionNotice, Pending } from './ui/notices';

export function App() {
  const { value: catalogue, problem } = useLoaded(() => bodyOf(client.GET('/v1/games')), []);
  const isTeaching = useRoute()[0] === 'teacher';
  return (
    <>
      <header class="masthead">
        <nav aria-label="Site">
          <a class="brand" href={routes.home}>
            <img src={`${ROOT}/assets/icon.svg`} alt="" width={32} height={32} />
            Parlour
          </a>
          <a href={routes.teacher}>For teachers</a>
          <a href={`${ROOT}/docs`}>API docs</a>
        </nav>
      </header>
      {!isTeaching && <PlayerBar />}
      <main>
        <ConnectionNotice />
        {!isTeaching && <SignOutNotice />}
        {catalogue ? <Page catalogue={catalogue.items} /> : <Pending problem={problem} />}
      </main>
    </>
  );
}

function Page({ catalogue }: { catalogue: Schemas['CatalogueItem'][] }) {
  const route = useRoute();
  const { player } = useSession();
  const [page, subject] = route;

  if (page === 'teacher') return <TeacherArea catalogue={catalogue} />;
  if (page === 'device' && subject) return <DevicePage key={subject} code={subject} />;
  // When the device changes hands, nothing on the screen is left over from the last player.
  return <PlayerPage key={player?.token} catalogue={catalogue} route={route} />;
}

function PlayerPage({ catalogue, route }: { catalogue: Schemas['CatalogueItem'][]; route: string[] }) {
  const [page, subject, id, code] = route;
  const about = catalogue.find(({ kind }) => kind === subject);

  if (page === undefined) return <HomePage catalogue={catalogue} />;
  if (page === 'me') return <OwnPage catalogue={catalogue} />;
  if (page === 'daily' && about) return <ChallengePage key={about.kind} catalogue={catalogue} daily={about.kind} />;
  if (page === 'class' && id) return <ChallengePage key={id} catalogue={catalogue} id={id} classCode={subject} />;
  if (page === 'class' && subject) return <ClassPage key={subject} catalogue={catalogue} code={subject} />;
  if (page === 'challenge' && subject) return <ChallengePage key={subject} catalogue={catalogue} id={subject} />;
  if (page === 'play' && about) return <GamePage key={about.kind} about={about} id={id} />;
  if (page === 'match' && about) return <MatchPage key={about.kind} about={about} />;
  if (page === 'join' && about && id && code) return <JoinPage key={id} about={about} id={id} code={code} />;
  return <Pending problem="There is no such page. Check that you have the whole link." />;
}
