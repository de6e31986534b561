import { Form, textOf } from '../../ui/form';
import { useLoaded } from '../../ui/hooks';
import { Pending } from '../../ui/notices';
import { ShareLink } from '../../ui/share-link';
import { openClass, type OwnClass } from '../api/classes';
import { nullIfGone } from '../api/requests';
import { privateRoute, routesOf } from '../routes';

async function openLink(link: string): Promise<string> {
  const key = /parlour_group_[\w-]+/.exec(link)?.[0];
  if (!key) throw new Error('That is not a private link. You can find it in the settings of the class.');
  const own = await openClass(key).catch(nullIfGone(401));
  if (!own) throw new Error('That link opens no class on this server. Check that you have all of it.');
  return routesOf(own).home;
}

export function OpenPrivateLink({ classKey }: { classKey: string }) {
  // Replacing takes the key out of the address bar, which a whole class may be looking at.
  const { problem } = useLoaded(async () => location.replace(await openLink(classKey)), []);
  return <Pending problem={problem} />;
}

export function PasteLinkForm() {
  return (
    <Form action="Open the class" onSubmit={async (fields) => location.assign(await openLink(textOf(fields, 'link')))}>
      <p>Paste the class’s private link. It works here even if it begins with another address.</p>
      <label class="field">
        Private link
        <input name="link" required autocomplete="off" autocapitalize="none" spellcheck={false} />
      </label>
    </Form>
  );
}

export function PrivateLink({ own }: { own: OwnClass }) {
  return (
    <>
      <p>
        It opens this class on any device, and is the only way back if this browser forgets it. Keep it somewhere safe.{' '}
        <strong>Never show it to pupils:</strong> whoever has it can change or delete the class.
      </p>
      <ShareLink label="Private link" route={privateRoute(own.key)} />
    </>
  );
}
