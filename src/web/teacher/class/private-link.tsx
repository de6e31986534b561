import { nullIf } from '../../api/errors';
import { rich, t } from '../../text';
import { Form, textOf } from '../../ui/form';
import { useLoaded } from '../../ui/hooks';
import { Pending } from '../../ui/notices';
import { ShareLink } from '../../ui/share-link';
import { openClass, type OwnClass } from '../api/classes';
import { privateRoute, routesOf } from '../routes';

async function openLink(link: string): Promise<string> {
  const key = /parlour_group_[\w-]+/.exec(link)?.[0];
  if (!key) throw new Error(t('teacher.link.notOne'));
  const own = await openClass(key).catch(nullIf(401));
  if (!own) throw new Error(t('teacher.link.opensNothing'));
  return routesOf(own).home;
}

export function OpenPrivateLink({ classKey }: { classKey: string }) {
  // Replacing takes the key out of the address bar, which a whole class may be looking at.
  const { problem } = useLoaded(async () => location.replace(await openLink(classKey)), []);
  return <Pending problem={problem} />;
}

export function PasteLinkForm() {
  return (
    <Form
      action={t('teacher.link.open')}
      onSubmit={async (fields) => location.assign(await openLink(textOf(fields, 'link')))}
    >
      <p>{t('teacher.link.paste')}</p>
      <label class="field">
        {t('teacher.link.label')}
        <input name="link" dir="ltr" required autocomplete="off" autocapitalize="none" spellcheck={false} />
      </label>
    </Form>
  );
}

export function PrivateLink({ own }: { own: OwnClass }) {
  return (
    <>
      <p>{rich('teacher.link.purpose', { warning: <strong>{t('teacher.link.neverShow')}</strong> })}</p>
      <ShareLink label={t('teacher.link.label')} route={privateRoute(own.key)} />
    </>
  );
}
