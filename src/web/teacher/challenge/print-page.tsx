import { useState } from 'preact/hooks';
import type { Schemas } from '../../api/types';
import { t } from '../../text';
import { useLoaded } from '../../ui/hooks';
import { Pending, Problem } from '../../ui/notices';
import { useSize } from '../../ui/use-size';
import { answerKeyOf, readChallenge } from '../api/challenges';
import type { OwnClass } from '../api/classes';
import { Checkbox, SubpageTitle } from '../parts/controls';
import { routesOf } from '../routes';
import { Sheet } from './sheet';

export function PrintPage({ own, id }: { own: OwnClass; id: string }) {
  const { value, problem } = useLoaded(() => Promise.all([readChallenge(own, id), answerKeyOf(own, id)]), []);
  if (!value) return <Pending problem={problem} />;
  const [{ title }, key] = value;
  if (key.kind !== 'word-search') return <Pending problem={t('teacher.print.onlyWordSearch')} />;
  return <Sheets title={title} view={key.view} backTo={routesOf(own).challenge(id)} />;
}

function Sheets({ title, view, backTo }: { title: string; view: Schemas['WordSearchView']; backTo: string }) {
  const hasClues = view.words.some(({ clue }) => clue);
  const [words, setWords] = useState(!hasClues);
  const [clues, setClues] = useState(hasClues);
  const [withKey, setWithKey] = useState(true);
  const [fits, setFits] = useState(true);
  // A sheet keeps its size on paper, so that its text breaks where it will in print, and is scaled down to the screen.
  const desk = useSize();

  return (
    <div class="stack print-page">
      <div class="stack screen-only">
        <SubpageTitle text={t('teacher.print.title')} back={title} backTo={backTo} />
        <div class="panel wrapping spread">
          <div>
            <Checkbox label={t('teacher.print.words')} checked={words} onChange={setWords} />
            {hasClues && <Checkbox label={t('teacher.print.clues')} checked={clues} onChange={setClues} />}
            <Checkbox label={t('teacher.print.withKey')} checked={withKey} onChange={setWithKey} />
          </div>
          <button class="button primary" onClick={() => print()}>
            {t('teacher.print.print')}
          </button>
        </div>
        <Problem text={fits ? null : t('teacher.print.runsOn')} />
      </div>
      <div class="desk" ref={desk.ref} style={{ '--desk-width': desk.width || undefined }}>
        <Sheet {...{ title, view, words, clues }} onFit={setFits} />
        {withKey && <Sheet title={title} view={view} numbered={clues} words answers />}
      </div>
    </div>
  );
}
