import type { ComponentChildren } from 'preact';
import type { About } from '../../api/types';
import { routes } from '../../routes';
import { rich, t } from '../../text';
import { DialogButton } from '../../ui/dialog';
import { useRefreshed } from '../../ui/hooks';
import { Pending, Problem } from '../../ui/notices';
import { forgetClass, readClass, updateOwnClass, type OwnClass } from '../api/classes';
import { ChallengeForm } from '../challenge/challenge-form';
import { ChallengeList } from '../challenge/challenge-list';
import { ChallengePage } from '../challenge/challenge-page';
import { PrintPage } from '../challenge/print-page';
import { ListPage } from '../list/list-page';
import { ListsTab } from '../list/lists-tab';
import { CopyListPage, NewListPage } from '../list/new-list-page';
import { SubpageTitle } from '../parts/controls';
import { Freshness, REFRESH_MS } from '../parts/live';
import { routesOf } from '../routes';
import { Projector } from '../challenge/projector';
import { JoinPanel } from './join-panel';
import { PrivateLink } from './private-link';
import { PupilsPanel } from './pupils-panel';
import { SeasonTab } from './season-tab';
import { SettingsTab } from './settings-tab';
import { UsualList } from './usual-list';

interface ClassPagesProps {
  own: OwnClass;
  catalogue: About[];
  /** The route, after the class's id. */
  path: string[];
}

export function ClassPages({ own, catalogue, path: [page, id] }: ClassPagesProps) {
  const live = useRefreshed(() => readClass(own), [], REFRESH_MS);
  const { value: group, reload } = live;
  const to = routesOf(own);
  if (group === null) return <LostClass own={own} />;
  if (!group) return <Freshness live={live} />;

  const tab = (route: string, content: ComponentChildren) => (
    <div class="stack">
      <SubpageTitle text={group.name} back={t('teacher.start.classes')} backTo={routes.teacher} />
      <LinkReminder own={own} />
      <Tabs own={own} current={route} />
      {content}
    </div>
  );
  const besideCode = (content: ComponentChildren) => (
    <div class="columns">
      {content}
      <JoinPanel own={own} group={group} onChange={reload} />
    </div>
  );
  const lists = (
    <div class="columns">
      <ListsTab own={own} />
      <UsualList own={own} group={group} onChange={reload} />
    </div>
  );

  if (page === undefined) return tab(to.home, besideCode(<ChallengeList own={own} catalogue={catalogue} />));
  if (page === 'pupils') return tab(to.pupils, besideCode(<PupilsPanel own={own} />));
  if (page === 'settings') return tab(to.settings, <SettingsTab own={own} group={group} onChange={reload} />);
  if (page === 'lists') return id ? <ListPage key={id} own={own} id={id} /> : tab(to.lists, lists);
  if (page === 'season') return tab(to.season, <SeasonTab own={own} group={group} />);
  if (page === 'new-list' || page === 'check-list') return <NewListPage own={own} step={page} />;
  if (page === 'copy-list' && id) return <CopyListPage key={id} own={own} id={id} />;
  if (page === 'new-challenge')
    return <ChallengeForm key={id} own={own} catalogue={catalogue} listId={id} usualList={group.wordList} />;
  if (page === 'challenges' && id) return <ChallengePage key={id} {...{ own, group, catalogue, id }} />;
  if (page === 'projector' && id) return <Projector key={id} {...{ own, group, catalogue, id }} />;
  if (page === 'print' && id) return <PrintPage key={id} own={own} id={id} />;
  return <Pending problem={t('page.error.noSuchPage')} />;
}

function Tabs({ own, current }: { own: OwnClass; current: string }) {
  const to = routesOf(own);
  const tabs = [
    [t('teacher.challenge.all'), to.home],
    [t('teacher.class.lists'), to.lists],
    [t('teacher.pupils.title'), to.pupils],
    [t('page.boards.season'), to.season],
    [t('teacher.class.settings'), to.settings],
  ];
  return (
    <nav class="class-tabs" aria-label={t('teacher.class.tabs')}>
      {tabs.map(([label, route]) => (
        <a key={label} href={route} aria-current={route === current ? 'page' : undefined}>
          {label}
        </a>
      ))}
    </nav>
  );
}

function LinkReminder({ own }: { own: OwnClass }) {
  if (own.linkKept) return null;
  const dismiss = () => updateOwnClass(own.id, { linkKept: true });

  return (
    <div class="notice wrapping spread">
      <p>{t('teacher.class.onlyHere')}</p>
      <DialogButton label={t('teacher.class.saveLink')} title={t('teacher.link.title')}>
        {() => (
          <>
            <PrivateLink own={own} />
            <button class="button primary" onClick={dismiss}>
              {t('teacher.class.linkSaved')}
            </button>
          </>
        )}
      </DialogButton>
    </div>
  );
}

function LostClass({ own }: { own: OwnClass }) {
  return (
    <div class="panel narrow stack">
      <SubpageTitle text={own.name} back={t('teacher.start.classes')} backTo={routes.teacher} />
      <Problem text={t('teacher.class.lost')} />
      <p>{rich('teacher.class.askForKey', { id: <code>{own.id}</code> })}</p>
      <a class="button" href={routes.teacher} onClick={() => forgetClass(own)}>
        {t('teacher.class.takeOff')}
      </a>
    </div>
  );
}
