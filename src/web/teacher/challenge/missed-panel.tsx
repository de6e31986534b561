import { useState } from 'preact/hooks';
import { t } from '../../text';
import { Panel } from '../parts/controls';
import { mostMissed, type Result } from './results';

const MISSED_SHOWN = 8;

export function MissedPanel({ results }: { results: Result[] }) {
  const [all, setAll] = useState(false);
  const words = mostMissed(results);
  const begun = results.filter(({ attempt }) => attempt).length;
  if (words.length === 0) return null;
  return (
    <Panel title={t('teacher.results.mostMissed')}>
      {results.some(({ attempt }) => attempt?.unfound?.length) && (
        <p class="aside">{t('teacher.results.withUnfound')}</p>
      )}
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
