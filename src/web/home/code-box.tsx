import { lookUpCode, tidyCode } from '../api/players';
import type { Kind } from '../api/types';
import { routes } from '../routes';
import { rich, t } from '../text';
import { CodeField, Form, textOf } from '../ui/form';

async function routeOf(typed: string): Promise<string> {
  // A whole link may be pasted in a code's place.
  const link = /#\/(class|challenge|join|device)\/\S+/.exec(typed)?.[0];
  if (link) return link;
  const { type, id, kind } = await lookUpCode(typed);
  const code = tidyCode(typed);
  if (id === null) return routes.device(code);
  if (type === 'invitation') return routes.join({ kind: kind as Kind, id }, code);
  return type === 'group' ? routes.class(code) : routes.challenge(id);
}

/** Takes the code of a class, of a challenge, of an invitation, or of a player on another device. */
export function CodeBox() {
  return (
    <section class="panel stack" aria-label={t('page.code.title')}>
      <h2>{t('page.code.title')}</h2>
      <Form
        action={t('page.code.use')}
        onSubmit={async (fields) => location.assign(await routeOf(textOf(fields, 'code')))}
      >
        <CodeField label={t('page.code.label')} />
      </Form>
      <p class="aside">
        {rich('page.code.teaching', { link: <a href={routes.teacher}>{t('page.code.makeChallenge')}</a> })}
      </p>
    </section>
  );
}
