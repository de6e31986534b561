import type { Schemas } from '../../api/types';
import { t } from '../../text';
import { attemptsAt, readChallenge, standingsOf } from '../api/challenges';
import { pupilsOf, type OwnClass } from '../api/classes';
import type { Cell } from './downloads';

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

/** Those with a place, then the others who have begun, then the rest. */
export function byPlace(results: Result[]): Result[] {
  const placeOf = ({ rank, attempt }: Result) => rank ?? results.length + (attempt ? 1 : 2);
  return [...results].sort((one, other) => placeOf(one) - placeOf(other));
}

export function hasFinished({ attempt }: Result): boolean {
  return attempt?.status === 'over' && !attempt.gaveUp && !attempt.timeUp;
}

/** The leaderboard's, if they are on it. */
export function scoreOf({ attempt }: Result): number | null | undefined {
  return attempt?.rankedScore ?? attempt?.score;
}

/** With those of a round that they have not finished. */
export function missedBy({ attempt }: Result): string[] {
  return [...new Set([...(attempt?.missedWritten ?? []), ...(attempt?.unfoundWritten ?? [])])];
}

export function progressOf({ attempt }: Result, closed: boolean): string {
  if (!attempt) return closed ? t('teacher.results.didNotBegin') : t('teacher.results.notBegun');
  if (attempt.timeUp) return t('teacher.results.timeUp');
  if (attempt.status === 'over') return attempt.gaveUp ? t('teacher.results.gaveUp') : t('teacher.results.finished');
  return closed ? t('teacher.results.didNotFinish') : t('teacher.results.playing');
}

/** What the score counts, why there is no place, and whether the pupil has played again. */
export function remarksOn({ attempt }: Result): string {
  if (!attempt) return '';
  const { status, gaveUp, score, rankedScore, unrankedBecause, repeats } = attempt;
  const remarks = [
    unrankedBecause &&
      (rankedScore === null
        ? t(`teacher.unranked.${unrankedBecause}`)
        : t('teacher.results.partly', { isHint: unrankedBecause === 'hint', more: (score ?? 0) - rankedScore })),
    gaveUp && rankedScore !== null && !unrankedBecause && t('teacher.results.untilGivingUp'),
    status === 'over' && score === 0 && !unrankedBecause && t('teacher.results.zero'),
    repeats && t('teacher.results.repeats', { repeats }),
  ];
  return remarks.filter(Boolean).join(' ');
}

/** Each missed word and by how many pupils, the most missed first. */
export function mostMissed(results: Result[]): [string, number][] {
  const counts = new Map<string, number>();
  for (const word of results.flatMap(missedBy)) counts.set(word, (counts.get(word) ?? 0) + 1);
  return [...counts].sort(([word, count], [other, otherCount]) => otherCount - count || word.localeCompare(other));
}

/** The table as the teacher sees it. The API's own CSV lacks the pupils who have not begun. */
export function resultsTable(results: Result[], closed: boolean): Cell[][] {
  const rows = results.map((result) => [
    result.name,
    progressOf(result, closed),
    scoreOf(result),
    result.rank,
    result.attempt?.seconds,
    missedBy(result).join(t('teacher.results.comma')),
    remarksOn(result),
  ]);
  const headings = [
    t('teacher.results.pupil'),
    t('page.game.progress'),
    t('page.scores.score'),
    t('teacher.results.place'),
    t('teacher.results.seconds'),
    t('teacher.results.wordsMissed'),
    t('teacher.results.remarks'),
  ];
  return [headings, ...rows];
}
