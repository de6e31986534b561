import { useReducer } from 'preact/hooks';
import type { Schemas } from '../api/types';
import { useRoute } from '../routes';
import { useStorageChanges } from '../ui/hooks';
import { Pending } from '../ui/notices';
import { ownClasses } from './api/classes';
import { ClassPages } from './class/class-pages';
import { OpenPrivateLink } from './class/private-link';
import { StartPage } from './start-page';

export function TeacherPages({ catalogue }: { catalogue: Schemas['CatalogueItem'][] }) {
  const [, first, ...rest] = useRoute();
  // Another tab may have renewed a class's key, or taken it off this device.
  useStorageChanges();
  const [, lookAgain] = useReducer((count: number) => count + 1, 0);
  if (first === undefined) return <StartPage />;
  if (first === 'key' && rest[0]) return <OpenPrivateLink key={rest[0]} classKey={rest[0]} />;

  const own = ownClasses().find(({ id }) => id === first);
  if (!own) return <Pending problem="This device does not know that class. Open the class’s private link first." />;
  return <ClassPages key={own.key} own={own} catalogue={catalogue} path={rest} onRefused={() => lookAgain(null)} />;
}
