import { useState } from 'preact/hooks';
import type { Schemas } from '../../api/types';
import { listOf, t } from '../../text';
import { ConfirmButton } from '../../ui/dialog';
import { Select } from '../../ui/select';
import { deleteAttempt } from '../api/challenges';
import type { OwnClass } from '../api/classes';
import { Panel } from '../parts/controls';
import { download, toCsv, toWorkbook } from './downloads';
import { byPlace, hasFinished, missedBy, progressOf, remarksOn, resultsTable, scoreOf, type Result } from './results';

interface ResultsProps {
  own: OwnClass;
  challenge: Schemas['Challenge'];
  closed: boolean;
  scoreName: string;
  results: Result[];
  onChange: () => void;
}

export function ResultsPanel(props: ResultsProps) {
  const { challenge, closed, scoreName, results } = props;
  const [order, setOrder] = useState<'place' | 'name'>('place');
  const sorted = order === 'name' ? results : byPlace(results);
  const table = () => resultsTable(sorted, closed);

  return (
    <Panel title={t('teacher.results.title')}>
      <p role="status">
        {results.length > 0
          ? t('teacher.results.finishedCount', { finished: results.filter(hasFinished).length, count: results.length })
          : t('teacher.results.nobody')}
      </p>
      {results.length > 0 && (
        <>
          <div class="wrapping small-buttons">
            <button
              class="button"
              onClick={() => void toWorkbook(table()).then((file) => download(file, `${challenge.title}.xlsx`))}
            >
              {t('teacher.results.downloadWorkbook')}
            </button>
            <button class="button" onClick={() => download(toCsv(table()), `${challenge.title}.csv`)}>
              {t('teacher.results.download')}
            </button>
          </div>
          <Select
            label={t('teacher.results.order')}
            choices={[
              ['place', t('teacher.results.byPlace')],
              ['name', t('teacher.results.byName')],
            ]}
            value={order}
            onChange={setOrder}
          />
          {challenge.kind === 'word-search' && <p class="aside">{t('teacher.results.wordSearchScore')}</p>}
          <table class="results">
            <thead>
              <tr>
                <th scope="col">{t('teacher.results.pupil')}</th>
                <th scope="col">{scoreName}</th>
                <th scope="col">{t('teacher.results.place')}</th>
              </tr>
            </thead>
            {sorted.map((result) => (
              <ResultRows key={result.id} {...props} result={result} />
            ))}
          </table>
        </>
      )}
    </Panel>
  );
}

/** The name has a row almost to itself, so that it need not be broken on a phone. */
function ResultRows({ own, challenge, closed, result, onChange }: ResultsProps & { result: Result }) {
  const { name, attempt, rank } = result;
  const [missed, isFinished] = [missedBy(result), hasFinished(result)];
  const seconds = isFinished ? attempt?.seconds : null;
  return (
    <tbody>
      <tr>
        <th scope="rowgroup">
          <bdi class="pupil-name" style={{ '--longest': Math.max(...name.split(' ').map(({ length }) => length)) }}>
            {name}
          </bdi>
        </th>
        <td>{scoreOf(result)}</td>
        <td>{rank}</td>
      </tr>
      <tr>
        <td colSpan={3} class="aside">
          <div class="result-details small-buttons">
            <div>
              <span class={isFinished ? 'tag good' : attempt?.status === 'playing' ? 'tag busy' : 'tag'}>
                {typeof seconds === 'number' ? finishedIn(seconds) : progressOf(result, closed)}
              </span>{' '}
              {remarksOn(result)}{' '}
              {missed.length > 0 && (
                <details>
                  <summary>
                    {t('teacher.results.missed', {
                      count: missed.length,
                      isOver: closed || attempt?.status === 'over',
                    })}
                  </summary>
                  <bdi>{listOf(missed)}</bdi>
                </details>
              )}
            </div>
            {attempt && (
              <ConfirmButton
                label={t('teacher.results.freshTry')}
                title={t('teacher.results.freshTryTitle', { name })}
                action={t('teacher.results.freshTryYes')}
                onConfirm={() => deleteAttempt(own, challenge.id, attempt.id).then(onChange)}
              >
                {t('teacher.results.freshTryCost', { closed })}
              </ConfirmButton>
            )}
          </div>
        </td>
      </tr>
    </tbody>
  );
}

function finishedIn(total: number): string {
  const [hours, minutes, seconds] = [Math.floor(total / 3600), Math.floor(total / 60) % 60, total % 60];
  return t('teacher.results.finishedIn', { hours, minutes, seconds });
}
