import { bodyOf, client } from './api/client';
import type { Schemas } from './api/types';
import { ChallengePage } from './class/challenge-page';
import { GamePage } from './game/game-page';
import { JoinPage } from './game/join-page';
import { HomePage } from './home/home-page';
import { routes, useRoute } from './routes';
import { TeacherArea } from './teacher/teacher-area';
import { useLoaded } from './ui/hooks';
import { ConnectionNotice, Pending } from './ui/notices';

export function App() {
  const { value: catalogue, problem } = useLoaded(() => bodyOf(client.GET('/v1/games')), []);
  return (
    <>
      <header class="masthead">
        <nav aria-label="Site">
          <a class="brand" href={routes.home}>
            <img src="/assets/icon.svg" alt="" width={32} height={32} />
            Parlour
          </a>
          <a href={routes.teacher}>For teachers</a>
          <a href="/docs">API docs</a>
        </nav>
      </header>
      <main>
        <ConnectionNotice />
        {catalogue ? <Page catalogue={catalogue.items} /> : <Pending problem={problem} />}
      </main>
    </>
  );
}

function Page({ catalogue }: { catalogue: Schemas['CatalogueItem'][] }) {
  const [page, subject, id, code] = useRoute();
  const about = catalogue.find(({ kind }) => kind === subject);

  if (page === undefined) return <HomePage catalogue={catalogue} />;
  if (page === 'teacher') return <TeacherArea catalogue={catalogue} />;
  if (page === 'challenge' && subject) return <ChallengePage key={subject} catalogue={catalogue} id={subject} />;
  if (page === 'play' && about) return <GamePage key={about.kind} about={about} id={id} />;
  if (page === 'join' && about && id && code) return <JoinPage key={id} about={about} id={id} code={code} />;
  return <Pending problem="There is no such page. Check that you have the whole link." />;
}
