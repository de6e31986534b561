import { useState } from 'preact/hooks';
import type { Schemas } from '../../api/types';
import { t } from '../../text';
import { ConfirmButton } from '../../ui/dialog';
import { Select } from '../../ui/select';
import { deleteAttempt } from '../api/challenges';
import type { OwnClass } from '../api/classes';
import { Panel } from '../parts/controls';
import { mostMissed, progressOf, remarksOn, resultsCsv, type Result } from './results';

const MISSED_SHOWN = 8;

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
  const [order, setOrder] = useState<'name' | 'place'>('name');
  const placeOf = ({ rank, attempt }: Result) => rank ?? results.length + (attempt ? 1 : 2);
  const sorted = order === 'name' ? results : [...results].sort((one, other) => placeOf(one) - placeOf(other));
  const finished = results.filter(({ attempt }) => attempt?.status === 'over').length;

  function download() {
    const href = URL.createObjectURL(new Blob([resultsCsv(sorted, closed)], { type: 'text/csv' }));
    Object.assign(document.createElement('a'), { href, download: `${challenge.title}.csv` }).click();
    setTimeout(() => URL.revokeObjectURL(href), 60_000);
  }

  return (
    <Panel title={t('teacher.results.title')}>
      <p role="status">
        {results.length > 0
          ? t('teacher.results.finishedCount', { finished, count: results.length })
          : t('teacher.results.nobody')}
      </p>
      {results.length > 0 && (
        <>
          <table class="results">
            <thead>
              <tr>
                <th scope="col">{t('teacher.results.pupil')}</th>
                <th scope="col">{scoreName}</th>
                <th scope="col">{t('teacher.results.place')}</th>
                <th scope="col">
                  <span class="visually-hidden">{t('page.scores.action')}</span>
                </th>
              </tr>
            </thead>
            {sorted.map((result) => (
              <ResultRows key={result.id} {...props} result={result} />
            ))}
          </table>
          <div class="row">
            <Select
              label={t('teacher.results.order')}
              choices={[
                ['name', t('teacher.results.byName')],
                ['place', t('teacher.results.byPlace')],
              ]}
              value={order}
              onChange={setOrder}
            />
            <button class="button" onClick={download}>
              {t('teacher.results.download')}
            </button>
          </div>
        </>
      )}
    </Panel>
  );
}

function ResultRows({ own, challenge, closed, result, onChange }: ResultsProps & { result: Result }) {
  const { name, attempt, rank } = result;
  const missed = attempt?.missed ?? [];
  return (
    <tbody>
      <tr>
        <th scope="rowgroup">
          <bdi class="pupil-name">{name}</bdi>
        </th>
        <td>{attempt?.score}</td>
        <td>{rank}</td>
        <td class="small-buttons">
          {attempt ? (
            <ConfirmButton
              label={t('teacher.results.freshTry')}
              title={t('teacher.results.freshTryTitle', { name })}
              action={t('teacher.results.freshTryYes')}
              onConfirm={() => deleteAttempt(own, challenge.id, attempt.id).then(onChange)}
            >
              {t('teacher.results.freshTryCost', { closed })}
            </ConfirmButton>
          ) : (
            <span class="tag">{progressOf(result, closed)}</span>
          )}
        </td>
      </tr>
      {attempt && (
        <tr>
          <td colSpan={4} class="aside">
            <span class={attempt.status === 'over' ? 'tag good' : 'tag busy'}>
              {attempt.seconds === null ? progressOf(result, closed) : finishedIn(attempt.seconds)}
            </span>{' '}
            {remarksOn(result)}{' '}
            {missed.length > 0 && (
              <details>
                <summary>{t('teacher.results.missed', { count: missed.length })}</summary>
                <bdi>{missed.join(', ')}</bdi>
              </details>
            )}
          </td>
        </tr>
      )}
    </tbody>
  );
}

function finishedIn(total: number): string {
  const [hours, minutes, seconds] = [Math.floor(total / 3600), Math.floor(total / 60) % 60, total % 60];
  return t('teacher.results.finishedIn', { hours, minutes, seconds });
}

export function MissedPanel({ results }: { results: Result[] }) {
  const [all, setAll] = useState(false);
  const words = mostMissed(results);
  const begun = results.filter(({ attempt }) => attempt).length;
  if (words.length === 0) return null;
  return (
    <Panel title={t('teacher.results.mostMissed')}>
      <ol class="missed-words">
        {words.slice(0, all ? undefined : MISSED_SHOWN).map(([word, count]) => (
          <li key={word} style={{ '--share': `${(100 * count) / begun}%` }}>
            <bdi>{word}</bdi> <span>{t('teacher.results.pupilCount', { count })}</span>
          </li>
        ))}
      </ol>
      {words.length > MISSED_SHOWN && (
        <button class="button small" onClick={() => setAll(!all)}>
          {all ? t('teacher.results.showFewer') : t('teacher.results.showAll', { count: words.length })}
        </button>
      )}
    </Panel>
  );
}
