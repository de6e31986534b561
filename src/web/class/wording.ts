import { isClosed } from '../api/challenges';
import type { Game, Kind, Schemas } from '../api/types';
import { scoreNameOf } from '../boards';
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
  const { gaveUp, rankedScore, unrankedBecause: reason } = attempt;
  const score = rankedScore ?? attempt.score;
  const finished = t('page.challenge.finished', {
    gaveUp,
    hasScore: score !== null,
    scoreName: scoreNameOf(kind),
    score: score ?? 0,
  });
  return reason ? `${finished} · ${whyNotCounted(reason, rankedScore !== null)}` : finished;
}

/** A series of words can be on the board with those that came before a hint or the close. */
export function whyNotCounted(reason: NonNullable<Game['unrankedBecause']>, isOnBoard: boolean): string {
  const args = { reason: reason === 'challenge-closed' ? 'late' : reason };
  return isOnBoard ? t('page.challenge.partlyCounted', args) : t('page.challenge.notCounted', args);
}
