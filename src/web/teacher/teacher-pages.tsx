import type { About } from '../api/types';
import { useRoute } from '../routes';
import { t } from '../text';
import { Pending } from '../ui/notices';
import { ownClasses } from './api/classes';
import { ClassPages } from './class/class-pages';
import { OpenPrivateLink } from './class/private-link';
import { StartPage } from './start-page';

export function TeacherPages({ catalogue }: { catalogue: About[] }) {
  const [, first, ...rest] = useRoute();
  if (first === undefined) return <StartPage />;
  if (first === 'key' && rest[0]) return <OpenPrivateLink key={rest[0]} classKey={rest[0]} />;

  const own = ownClasses().find(({ id }) => id === first);
  if (!own) return <Pending problem={t('teacher.class.unknown')} />;
  return <ClassPages key={own.key} own={own} catalogue={catalogue} path={rest} />;
}
