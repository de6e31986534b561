import { useEffect, useState } from 'preact/hooks';
import type { Game } from '../api/types';
import { watch } from '../api/watch';

/** The game as it is now, for as long as one is given. */
export function useWatched(given: Game | null | undefined): Game | undefined {
  const [heard, setHeard] = useState<Game>();
  useEffect(() => (given?.online ? watch(given, { onGame: setHeard }) : undefined), [given?.id]);
  if (!given) return undefined;
  return heard?.id === given.id && heard.version > given.version ? heard : given;
}
