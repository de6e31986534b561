// The only file of this folder that is in the main page. It fetches the rest, so that pupils never have to.
import { send } from '../api/client';
import { retried } from '../api/retries';
import type { About } from '../api/types';
import { t } from '../text';
import { Form } from '../ui/form';
import { useLoaded } from '../ui/hooks';
import { Pending, Problem } from '../ui/notices';
import { loadStyles } from '../ui/styles';
import { Title } from '../ui/title';

async function loadPages() {
  const [pages] = await Promise.all([import('./teacher-pages'), loadStyles('teacher')]);
  return pages;
}

/** A browser remembers a failed import until the page is loaded again, which must wait until the server is in reach. */
async function loadAgain() {
  await retried(() => send(new Request(location.pathname, { cache: 'no-store' })));
  location.reload();
}

export function TeacherArea({ catalogue }: { catalogue: About[] }) {
  const { value: pages, problem } = useLoaded(loadPages, []);
  if (pages) return <pages.TeacherPages catalogue={catalogue} />;
  if (!problem) return <Pending />;
  return (
    <div class="panel narrow stack">
      <Title text={t('page.site.teachers')} />
      <Problem text={t('page.teacher.notLoaded')} />
      <Form action={t('page.teacher.tryAgain')} onSubmit={loadAgain} />
    </div>
  );
}
