import { useState } from 'preact/hooks';
import type { Schemas } from '../../api/types';
import { ConfirmButton } from '../../ui/dialog';
import { Select } from '../../ui/select';
import { deleteAttempt } from '../api/challenges';
import type { OwnClass } from '../api/classes';
import { counted, Panel } from '../parts/controls';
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
    <Panel title="Results">
      <p role="status">
        {results.length > 0
          ? `${finished} of ${counted(results.length, 'pupil')} finished.`
          : 'Nobody has joined the class yet. Results appear here by themselves.'}
      </p>
      {results.length > 0 && (
        <>
          <table class="results">
            <thead>
              <tr>
                <th scope="col">Pupil</th>
                <th scope="col">{scoreName}</th>
                <th scope="col">Place</th>
                <th scope="col">
                  <span class="visually-hidden">Action</span>
                </th>
              </tr>
            </thead>
            {sorted.map((result) => (
              <ResultRows key={result.id} {...props} result={result} />
            ))}
          </table>
          <div class="row">
            <Select
              label="Order"
              choices={[
                ['name', 'By name'],
                ['place', 'By place'],
              ]}
              value={order}
              onChange={setOrder}
            />
            <button class="button" onClick={download}>
              Download CSV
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
              label="Fresh try"
              title={`Give ${name} a fresh try?`}
              action="Yes, start afresh"
              onConfirm={() => deleteAttempt(own, challenge.id, attempt.id).then(onChange)}
            >
              This result is deleted, and their next try counts in its place. The puzzle stays the same.
              {closed && ' The challenge has closed, so open it again or the new try will not count.'}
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
              {progressOf(result, closed)}
              {timeOf(result)}
            </span>{' '}
            {remarksOn(result)}{' '}
            {missed.length > 0 && (
              <details>
                <summary>Missed {counted(missed.length, 'word')}</summary>
                <bdi>{missed.join(', ')}</bdi>
              </details>
            )}
          </td>
        </tr>
      )}
    </tbody>
  );
}

function timeOf({ attempt }: Result): string {
  const seconds = attempt?.seconds ?? null;
  if (seconds === null) return '';
  if (seconds >= 3600) return ` in ${Math.floor(seconds / 3600)} h ${Math.floor(seconds / 60) % 60} min`;
  return seconds >= 60 ? ` in ${Math.floor(seconds / 60)} min ${seconds % 60} s` : ` in ${seconds} s`;
}

export function MissedPanel({ results }: { results: Result[] }) {
  const [all, setAll] = useState(false);
  const words = mostMissed(results);
  const begun = results.filter(({ attempt }) => attempt).length;
  if (words.length === 0) return null;
  return (
    <Panel title="Words most missed">
      <ol class="missed-words">
        {words.slice(0, all ? undefined : MISSED_SHOWN).map(([word, count]) => (
          <li key={word} style={{ '--share': `${(100 * count) / begun}%` }}>
            <bdi>{word}</bdi> <span>{counted(count, 'pupil')}</span>
          </li>
        ))}
      </ol>
      {words.length > MISSED_SHOWN && (
        <button class="button small" onClick={() => setAll(!all)}>
          {all ? 'Show fewer' : `Show all ${words.length}`}
        </button>
      )}
    </Panel>
  );
}
