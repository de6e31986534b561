import { playerWith } from '../api/players';
import { recall } from '../storage';
import { useRefreshed } from '../ui/hooks';
import { noteHostLogin } from './session';

const HAS_HOST = 'hosted' in document.documentElement.dataset;

/** Follows who is signed in to the app that Parlour is mounted in. Asks again on coming back, or if another tab has. */
export function useHostLogin(isRestored: boolean): { isKnown: boolean; problem?: string } {
  async function ask() {
    if (!HAS_HOST || !isRestored) return null;
    const player = await playerWith('');
    noteHostLogin(player);
    return { player };
  }
  const { value, problem } = useRefreshed(ask, [isRestored, recall('hostLogin')]);
  return { isKnown: HAS_HOST ? Boolean(value) : isRestored, problem };
}
