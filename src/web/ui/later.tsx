import type { ComponentType } from 'preact';
import { send } from '../api/client';
import { retried } from '../api/retries';
import { t } from '../text';
import { Form } from './form';
import { useLoaded } from './hooks';
import { Pending, Problem } from './notices';

/** A browser remembers a failed import until the page is loaded again, which must wait until the server is in reach. */
async function loadAgain() {
  await retried(() => send(new Request(location.pathname, { cache: 'no-store' })));
  location.reload();
}

/** A screen whose code is fetched when it is first shown, so that it adds nothing to the first load. */
export function later<Props extends object>(
  load: () => Promise<ComponentType<Props>>,
  Meanwhile: typeof Pending | null = Pending,
): ComponentType<Props> {
  let Loaded: ComponentType<Props> | undefined;
  return function Later(props) {
    const { problem } = useLoaded(async () => Boolean((Loaded ??= await load())), []);
    if (Loaded) return <Loaded {...props} />;
    if (!problem) return Meanwhile && <Meanwhile />;
    return (
      <div class="panel narrow stack">
        <Problem text={t('page.notLoaded')} />
        <Form action={t('page.tryAgain')} onSubmit={loadAgain} />
      </div>
    );
  };
}
