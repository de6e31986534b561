import type { Schemas } from '../api/types';
import { uiOf } from '../boards';
import { routes } from '../routes';
import { Form, textOf } from '../ui/form';
import { Title } from '../ui/title';
import { readChallenge } from '../api/challenges';
import './home.css';
import { Leaderboards } from './leaderboards';

export function HomePage({ catalogue }: { catalogue: Schemas['CatalogueItem'][] }) {
  async function openChallenge(fields: FormData) {
    const { id } = await readChallenge(textOf(fields, 'id'));
    location.assign(routes.challenge(id));
  }

  return (
    <div class="home">
      <div class="welcome">
        <Title text="What shall we play?" />
        <p class="lead">Classic games to play alone, with a friend or against a bot.</p>
      </div>
      <ul class="shelf" aria-label="Games">
        {catalogue.map((about) => (
          <GameCard key={about.kind} about={about} />
        ))}
      </ul>
      <div class="columns">
        <Leaderboards catalogue={catalogue} />
        <section class="panel stack" aria-label="Class challenge">
          <h2>Class challenge</h2>
          <Form action="Open the challenge" onSubmit={openChallenge}>
            <label class="field">
              Code from your teacher
              <input name="id" required pattern=".*\w.*" autocomplete="off" autocapitalize="characters" />
            </label>
          </Form>
          <p class="aside">
            Teaching a class? <a href={routes.teacher}>Make a challenge</a> with your own words.
          </p>
        </section>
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
