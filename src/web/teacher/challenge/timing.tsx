import { UNSCHEDULED } from '../../live/phase';
import { t } from '../../text';
import { Select } from '../../ui/select';

const MINUTES = [1, 2, 3, 5, 10, 15, 20, 30, 45];
export const USUAL_MINUTES = 5;

interface TimingProps {
  /** Null for a challenge that pupils take when they like. */
  minutes: number | null;
  isArena: boolean;
  onChange: (minutes: number | null) => void;
}

export function TimingField({ minutes, isArena, onChange }: TimingProps) {
  const together = MINUTES.map((each): [number, string] => [each, t('teacher.live.together', { minutes: each })]);
  return (
    <>
      <Select<number | null>
        label={t('teacher.live.when')}
        choices={isArena ? together : [[null, t('teacher.live.anyTime')], ...together]}
        value={minutes}
        onChange={onChange}
      />
      {minutes !== null && <p class="aside">{t('teacher.live.how', { isArena })}</p>}
    </>
  );
}

/** The times of a round of this length that waits for its Start button. */
export function unscheduled(minutes: number) {
  return { opensAt: UNSCHEDULED, closesAt: new Date(Date.parse(UNSCHEDULED) + minutes * 60_000).toISOString() };
}
