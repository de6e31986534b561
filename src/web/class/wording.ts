import type { Game, Kind, Schemas } from '../api/types';
import { scoreNameOf } from '../boards';
import { isPlayedTogether, phaseOf } from '../live/phase';
import { locale } from '../language';
import { t } from '../text';

/** Its game, its list and its closing time. A daily puzzle has its game in its title. */
export function summaryOf(challenge: Schemas['Challenge'], gameTitle: string, now: number): string {
  const { wordListName: list, closesAt, date } = challenge;
  const phase = phaseOf(challenge, now);
  const due = { unscheduled: null, soon: challenge.opensAt, open: closesAt, closed: closesAt }[phase];
  const time = due && new Date(due).toLocaleString(locale, { dateStyle: 'medium', timeStyle: 'short' });
  return [
    date === null ? gameTitle : t('page.daily.puzzle'),
    isPlayedTogether(challenge) && t('page.challenge.together', { isArena: challenge.arena !== null }),
    list && t('page.challenge.words', { list }),
    time && t('page.challenge.closes', { phase, time }),
  ]
    .filter(Boolean)
    .join(' · ');
}

/** How far the player has got, and whether it counted. */
export function stateOf({ attempt, arena }: Schemas['Challenge'], kind: Kind): string {
  if (!attempt) return t('page.challenge.notStarted');
  if (arena) return t('page.score', { scoreName: t('page.boards.points'), score: attempt.score ?? 0 });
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
