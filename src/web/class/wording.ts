import { isClosed } from '../api/challenges';
import type { Game, Kind, Schemas } from '../api/types';
import { scoreNameOf } from '../boards';
import { isStreak } from '../game/series';
import { t } from '../text';

/** Its game, its list and its closing time. A daily puzzle has its game in its title. */
export function summaryOf(challenge: Schemas['Challenge'], gameTitle: string, now: number): string {
  const { wordListName: list, closesAt, date } = challenge;
  const time = closesAt && new Date(closesAt).toLocaleString(undefined, { dateStyle: 'medium', timeStyle: 'short' });
  return [
    date === null ? gameTitle : t('page.daily.puzzle'),
    list && t('page.challenge.words', { list }),
    time && t('page.challenge.closes', { isClosed: isClosed(challenge, now), time }),
  ]
    .filter(Boolean)
    .join(' · ');
}

/** How far the player has got, and whether it counted. */
export function stateOf({ attempt }: Schemas['Challenge'], kind: Kind): string {
  if (!attempt) return t('page.challenge.notStarted');
  if (attempt.status === 'playing') return t('page.challenge.started');
  const { score, unrankedBecause: reason } = attempt;
  const finished = t('page.challenge.finished', {
    hasScore: score !== null,
    scoreName: scoreNameOf(kind),
    score: score ?? 0,
  });
  return reason ? `${finished} · ${whyNotCounted(reason, kind)}` : finished;
}

export function whyNotCounted(reason: NonNullable<Game['unrankedBecause']>, kind: Kind): string {
  return reason === 'hint' && isStreak({ kind })
    ? t('page.challenge.partlyCounted')
    : t('page.challenge.notCounted', { reason: reason === 'challenge-closed' ? 'late' : reason });
}
