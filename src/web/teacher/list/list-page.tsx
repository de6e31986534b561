import type { Schemas } from '../../api/types';
import { t } from '../../text';
import { ConfirmButton } from '../../ui/dialog';
import { useLoaded } from '../../ui/hooks';
import { Pending } from '../../ui/notices';
import type { OwnClass } from '../api/classes';
import { deleteList, readList } from '../api/lists';
import { SubpageTitle } from '../parts/controls';
import { routesOf } from '../routes';
import { describeList } from './language';
import { useFirstFew } from './use-first-few';

export function ListPage({ own, id }: { own: OwnClass; id: string }) {
  const { value: list, problem } = useLoaded(() => readList(own, id), []);
  const to = routesOf(own);
  if (!list) return <Pending problem={problem} />;

  return (
    <div class="stack">
      <SubpageTitle text={list.name} back={t('teacher.list.all')} backTo={to.lists} />
      <p class="lead">{describeList(list)}.</p>
      <div class="wrapping">
        <a class="button primary" href={to.newChallenge(id)}>
          {t('teacher.list.makeChallenge')}
        </a>
        <a class="button" href={to.copyList(id)}>
          {t('teacher.list.copy')}
        </a>
        <ConfirmButton
          label={t('teacher.delete')}
          title={t('teacher.deleteTitle', { name: list.name })}
          action={t('teacher.deleteYes')}
          onConfirm={() => deleteList(own, id).then(() => location.replace(to.lists))}
        >
          {t('teacher.list.deleteCost')}
        </ConfirmButton>
      </div>
      <div class="panel stack">
        <Entries entries={list.entries} language={list.language} />
      </div>
    </div>
  );
}

export function Entries({ entries, language }: { entries: Schemas['WordListEntry'][]; language: string }) {
  const { shown, showMore } = useFirstFew(entries);
  return (
    <>
      <ol class="entry-list" aria-label={t('teacher.entries.title')}>
        {shown.map(({ written, clue, category }, index) => (
          <li key={index}>
            <bdi lang={language}>{written}</bdi> {category && <bdi class="tag">{category}</bdi>}{' '}
            {clue && <bdi class="aside">{clue}</bdi>}
          </li>
        ))}
      </ol>
      {showMore}
    </>
  );
}
