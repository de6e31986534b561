import { useState } from 'preact/hooks';
import { ownChallenges } from '../api/challenges';
import { ApiError } from '../api/client';
import { listsOfNoClass } from '../api/word-lists';
import { routes } from '../routes';
import { Form, textOf } from '../ui/form';
import { Title } from '../ui/title';
import { createClass, ownClasses } from './api/classes';
import { PasteLinkForm } from './class/private-link';
import { counted, NameInput, Panel } from './parts/controls';
import { browserZone, TimeZoneField } from './parts/time-zone';
import { routesOf } from './routes';

export function StartPage() {
  const classes = ownClasses();
  return (
    <div class="stack">
      <Title text="For teachers" />
      <p class="lead">
        Turn your word lists into puzzles, and see how every pupil got on. Nobody needs a password or an e-mail address.
      </p>
      <div class="columns">
        <div class="stack">
          {classes.length > 0 && (
            <Panel title="Your classes">
              <ul class="link-list">
                {classes.map((own) => (
                  <li key={own.id}>
                    <a href={routesOf(own).home}>
                      <bdi>{own.name}</bdi>
                    </a>
                  </li>
                ))}
              </ul>
            </Panel>
          )}
          <Panel title={classes.length > 0 ? 'Make another class' : 'Make your class'}>
            <p>You do this once. Pupils join with its code, and from then on they see each challenge that you set.</p>
            <ClassForm />
          </Panel>
        </div>
        <div class="stack">
          <Panel title="Made it on another device?">
            <PasteLinkForm />
          </Panel>
          <MadeWithoutClass />
        </div>
      </div>
    </div>
  );
}

function ClassForm() {
  const [needsAdmin, setNeedsAdmin] = useState(false);
  const [timeZone, setTimeZone] = useState(browserZone);

  async function create(fields: FormData) {
    const body = { name: textOf(fields, 'name'), timeZone };
    try {
      location.assign(routesOf(await createClass(body, textOf(fields, 'admin') || undefined)).home);
    } catch (error) {
      if (!(error instanceof ApiError && [401, 403].includes(error.status))) throw error;
      setNeedsAdmin(true);
      throw new Error('On this server, making a class takes the admin token, so ask whoever runs it.', {
        cause: error,
      });
    }
  }

  return (
    <Form action="Make the class" onSubmit={create}>
      <NameInput label="Name of the class" />
      <TimeZoneField value={timeZone} onChange={setTimeZone} />
      {needsAdmin && (
        <label class="field">
          Admin token
          <input name="admin" type="password" required pattern="[ -~]+" autocomplete="off" />
        </label>
      )}
    </Form>
  );
}

/** What release 1.0.0, which had no classes, made in this browser. */
function MadeWithoutClass() {
  const [challenges, lists] = [ownChallenges(), listsOfNoClass()];
  return (
    <>
      {challenges.length > 0 && (
        <Panel title="Your earlier challenges">
          <ul class="link-list">
            {challenges.map(({ id, title }) => (
              <li key={id}>
                <a href={routes.challenge(id)}>
                  <bdi>{title}</bdi> <code>{id}</code>
                </a>
              </li>
            ))}
          </ul>
        </Panel>
      )}
      {lists.length > 0 && (
        <Panel title="Your earlier word lists">
          <p class="aside">In this browser, you can choose them for any class’s challenges.</p>
          <ul class="ruled-list">
            {lists.map(({ id, name, count }) => (
              <li key={id}>
                <bdi>{name}</bdi> <span class="aside">{counted(count, 'entry', 'entries')}</span>
              </li>
            ))}
          </ul>
        </Panel>
      )}
    </>
  );
}
