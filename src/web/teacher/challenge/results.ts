import type { Schemas } from '../../api/types';
import { t } from '../../text';
import { attemptsAt, readChallenge, standingsOf } from '../api/challenges';
import { pupilsOf, type OwnClass } from '../api/classes';
import { toCsv } from './csv';

type Attempt = Schemas['Attempt'];

/** One pupil's part in a challenge. They have no attempt until they begin. */
export interface Result {
  id: string;
  name: string;
  attempt?: Attempt;
  rank?: number;
}

/** There is a result for every pupil, in the order of their names. */
export async function loadResults(own: OwnClass, id: string) {
  const [challenge, pupils, attempts, standings] = await Promise.all([
    readChallenge(own, id),
    pupilsOf(own),
    attemptsAt(own, id),
    standingsOf(own, id),
  ]);
  const attemptOf = new Map(attempts.map((attempt) => [attempt.playerId, attempt]));
  const rankOf = new Map(standings.map(({ playerId, rank }) => [playerId, rank]));
  const results = pupils.map(({ id, name }): Result => ({
    id,
    name,
    attempt: attemptOf.get(id),
    rank: rankOf.get(id),
  }));
  return { challenge, results };
}

export function progressOf({ attempt }: Result, closed: boolean): string {
  if (!attempt) return closed ? t('teacher.results.didNotBegin') : t('teacher.results.notBegun');
  if (attempt.status === 'over') return t('teacher.results.finished');
  return closed ? t('teacher.results.didNotFinish') : t('teacher.results.playing');
}

/** Why a result has no place, and whether the pupil has played again. */
export function remarksOn({ attempt }: Result): string {
  if (!attempt) return '';
  const { status, score, unrankedBecause, repeats } = attempt;
  const remarks = [
    unrankedBecause && t(`teacher.unranked.${unrankedBecause}`),
    status === 'over' && score === null && t('teacher.results.gaveUp'),
    status === 'over' && score === 0 && !unrankedBecause && t('teacher.results.zero'),
    repeats && t('teacher.results.repeats', { repeats }),
  ];
  return remarks.filter(Boolean).join(' ');
}

/** Each missed word and by how many pupils, the most missed first. */
export function mostMissed(results: Result[]): [string, number][] {
  const counts = new Map<string, number>();
  for (const { attempt } of results) {
    for (const word of new Set(attempt?.missed)) counts.set(word, (counts.get(word) ?? 0) + 1);
  }
  return [...counts].sort(([word, count], [other, otherCount]) => otherCount - count || word.localeCompare(other));
}

/** The table as the teacher sees it. The API's own CSV lacks the pupils who have not begun. */
export function resultsCsv(results: Result[], closed: boolean): string {
  const rows = results.map((result) => {
    const { score, seconds, missed } = result.attempt ?? {};
    return [
      result.name,
      progressOf(result, closed),
      score,
      result.rank,
      seconds,
      missed?.join(', '),
      remarksOn(result),
    ];
  });
  const headings = [
    t('teacher.results.pupil'),
    t('page.game.progress'),
    t('page.scores.score'),
    t('teacher.results.place'),
    t('teacher.results.seconds'),
    t('teacher.results.wordsMissed'),
    t('teacher.results.remarks'),
  ];
  return toCsv([headings, ...rows]);
}
