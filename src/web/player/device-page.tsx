import { createPlayer } from '../api/players';
import { routes } from '../routes';
import { remember } from '../storage';
import { useLoaded } from '../ui/hooks';
import { Pending } from '../ui/notices';
import { switchPlayer } from './session';

/** Where a player's link to another device leads. Its code works once, so the link is not left in the history. */
export function DevicePage({ code }: { code: string }) {
  const { problem } = useLoaded(async () => {
    remember('notice', null);
    switchPlayer((await createPlayer({ code })).id);
    location.replace(routes.home);
  }, []);
  return <Pending problem={problem} />;
}
