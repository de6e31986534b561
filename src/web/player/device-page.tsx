import { useEffect } from 'preact/hooks';
import { signIn } from '../api/players';
import { routes } from '../routes';
import { useLoaded } from '../ui/hooks';
import { Pending } from '../ui/notices';

/** Where a player's link to another device leads. Its code works once, so the link is not left in the history. */
export function DevicePage({ code }: { code: string }) {
  const { value: isSignedIn, problem } = useLoaded(() => signIn({ code }).then(() => true), [code]);
  useEffect(() => {
    if (isSignedIn) location.replace(routes.home);
  }, [isSignedIn]);
  return <Pending problem={problem} />;
}
