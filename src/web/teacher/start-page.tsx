import { useState } from 'preact/hooks';
import { ownChallenges } from '../api/challenges';
import { hasStatus } from '../api/errors';
import { listsOfNoClass } from '../api/word-lists';
import { routes } from '../routes';
import { t } from '../text';
import { browserZone } from '../time-zone';
import { Form, textOf } from '../ui/form';
import { Title } from '../ui/title';
import { createClass, ownClasses } from './api/classes';
import { PasteLinkForm } from './class/private-link';
import { NameInput, Panel } from './parts/controls';
import { TimeZoneField } from './parts/time-zone';
import { routesOf } from './routes';

export function StartPage() {
  const classes = ownClasses();
  return (
    <div class="stack">
      <Title text={t('page.site.teachers')} />
      <p class="lead">{t('teacher.start.lead')}</p>
      <div class="columns">
        <div class="stack">
          {classes.length > 0 && (
            <Panel title={t('teacher.start.classes')}>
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
          <Panel title={classes.length > 0 ? t('teacher.start.makeAnother') : t('teacher.start.makeFirst')}>
            <p>{t('teacher.start.once')}</p>
            <ClassForm />
          </Panel>
        </div>
        <div class="stack">
          <Panel title={t('teacher.start.elsewhere')}>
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
      if (!hasStatus(error, 401, 403)) throw error;
      setNeedsAdmin(true);
      throw new Error(t('teacher.start.needsAdmin'), {
        cause: error,
      });
    }
  }

  return (
    <Form action={t('teacher.start.make')} onSubmit={create}>
      <NameInput label={t('teacher.start.name')} />
      <TimeZoneField value={timeZone} onChange={setTimeZone} />
      {needsAdmin && (
        <label class="field">
          {t('teacher.start.adminToken')}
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
        <Panel title={t('teacher.start.earlierChallenges')}>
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
        <Panel title={t('teacher.start.earlierLists')}>
          <p class="aside">{t('teacher.start.earlierListsUse')}</p>
          <ul class="ruled-list">
            {lists.map(({ id, name, count }) => (
              <li key={id}>
                <bdi>{name}</bdi> <span class="aside">{t('teacher.list.entryCount', { count })}</span>
              </li>
            ))}
          </ul>
        </Panel>
      )}
    </>
  );
}
