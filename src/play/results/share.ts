import { phrase } from '../../kit/message';
import { say } from '../../text/say';
import type { GameRecord } from '../record';
import { endsSeries, finalScore, secondsOf, whyUnranked } from './ranking';

const MAX_SQUARES = 15;

/** Of a finished daily puzzle. It is made from the score and the time alone, so it cannot give anything away. */
export function shareOf(game: GameRecord): string | null {
  const { rules, challenge, seats, unrankedBecause } = game;
  if (!challenge?.date || !endsSeries(game)) return null;
  const [score, seconds] = [finalScore(game), secondsOf(game) ?? 0];
  const time = `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, '0')}`;
  const lines = [
    phrase('share.heading', { title: rules.title, date: challenge.date }),
    score !== null && squaresFor(score, rules.scoring?.better === 'fewer'),
    score === null
      ? phrase('share.unsolved')
      : phrase('share.score', { isWon: seats[0]?.outcome === 'won', score, time }),
    unrankedBecause && whyUnranked(unrankedBecause),
  ];
  return lines.flatMap((line) => (line ? say(line) : [])).join('\n');
}

/** One for each point, or for each turn with the winning one last. */
function squaresFor(score: number, isOfTurns: boolean): string {
  if (score < 1 || score > MAX_SQUARES) return '';
  return isOfTurns ? `${'🟨'.repeat(score - 1)}🟩` : '🟩'.repeat(score);
}
