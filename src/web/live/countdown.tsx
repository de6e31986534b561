import type { Schemas } from '../api/types';
import { t } from '../text';
import { formatDuration } from '../ui/duration';
import { phaseOf } from './phase';

/** To the opening, and then to the close. */
export function Countdown({ challenge, now }: { challenge: Schemas['Challenge']; now: number }) {
  const phase = phaseOf(challenge, now);
  const time = phase === 'soon' ? challenge.opensAt : phase === 'open' ? challenge.closesAt : null;
  const seconds = time === null ? null : Math.ceil((Date.parse(time) - now) / 1000);
  return (
    <p class="countdown" data-phase={phase}>
      <span role="status">{t('later.live.phase', { phase })}</span>{' '}
      {seconds !== null && <b role="timer">{phase === 'soon' && seconds < 60 ? seconds : formatDuration(seconds)}</b>}
    </p>
  );
}
