import { readBoard, type BoardQuery } from '../api/leaderboards';
import { MAX_PAGE_SIZE } from '../api/limits';
import { nameKey } from '../player/name-key';
import { t } from '../text';
import { useRefreshed } from '../ui/hooks';
import { type Row, ScoreTable } from './score-table';

interface NamedScoresProps {
  board: string;
  when?: BoardQuery;
  scoreName: string;
  isOpen?: boolean;
}

/** The best scores that were entered under a name alone, as with curl. They are in no player's standings. */
export function NamedScores({ board, when, scoreName, isOpen }: NamedScoresProps) {
  const load = async () => bestOfEachName((await readBoard(board, { ...when, limit: MAX_PAGE_SIZE })).items);
  const { value: entries = [] } = useRefreshed(load, []);
  if (entries.length === 0) return null;
  return (
    <details class="named-scores" open={isOpen}>
      <summary>{t('page.scores.named')}</summary>
      <ScoreTable caption={t('page.scores.namedCaption')} {...{ entries, scoreName }} showsTime={false} />
    </details>
  );
}

function bestOfEachName(entries: Row[]): Row[] {
  const named = entries.filter(({ playerId }) => playerId === null);
  const keys = named.map(({ name }) => nameKey(name));
  const bests = named.filter(({ name }, index) => keys.indexOf(nameKey(name)) === index);
  return bests.map((entry) => ({ ...entry, rank: bests.findIndex(({ score }) => score === entry.score) + 1 }));
}
