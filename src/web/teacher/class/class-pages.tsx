import type { ComponentChildren } from 'preact';
import { useState } from 'preact/hooks';
import type { Schemas } from '../../api/types';
import { routes } from '../../routes';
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
import { JoinPanel } from './join-panel';
import { PrivateLink } from './private-link';
import { PupilsPanel } from './pupils-panel';
import { SettingsTab } from './settings-tab';

interface ClassPagesProps {
  own: OwnClass;
  catalogue: Schemas['CatalogueItem'][];
  /** The route, after the class's id. */
  path: string[];
  /** Its key has stopped working, and this device may have a newer one. */
  onRefused: () => void;
}

export function ClassPages({ own, catalogue, path: [page, id], onRefused }: ClassPagesProps) {
  async function load() {
    const group = await readClass(own);
    if (!group) onRefused();
    return group;
  }

  const live = useRefreshed(load, [], REFRESH_MS);
  const { value: group, reload } = live;
  const to = routesOf(own);
  if (group === null) return <LostClass own={own} />;
  if (!group) return <Freshness live={live} />;

  const tab = (route: string, content: ComponentChildren) => (
    <div class="stack">
      <SubpageTitle text={group.name} back="Your classes" backTo={routes.teacher} />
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

  if (page === undefined) return tab(to.home, besideCode(<ChallengeList own={own} catalogue={catalogue} />));
  if (page === 'pupils') return tab(to.pupils, besideCode(<PupilsPanel own={own} />));
  if (page === 'settings') return tab(to.settings, <SettingsTab own={own} group={group} onChange={reload} />);
  if (page === 'lists') return id ? <ListPage key={id} own={own} id={id} /> : tab(to.lists, <ListsTab own={own} />);
  if (page === 'new-list' || page === 'check-list') return <NewListPage own={own} step={page} />;
  if (page === 'copy-list' && id) return <CopyListPage key={id} own={own} id={id} />;
  if (page === 'new-challenge') return <ChallengeForm key={id} own={own} catalogue={catalogue} listId={id} />;
  if (page === 'challenges' && id) return <ChallengePage key={id} {...{ own, group, catalogue, id }} />;
  if (page === 'print' && id) return <PrintPage key={id} own={own} id={id} />;
  return <Pending problem="There is no such page. Check that you have the whole link." />;
}

function Tabs({ own, current }: { own: OwnClass; current: string }) {
  const to = routesOf(own);
  const tabs = { Challenges: to.home, Lists: to.lists, Pupils: to.pupils, Settings: to.settings };
  return (
    <nav class="class-tabs" aria-label="Class">
      {Object.entries(tabs).map(([label, route]) => (
        <a key={label} href={route} aria-current={route === current ? 'page' : undefined}>
          {label}
        </a>
      ))}
    </nav>
  );
}

function LinkReminder({ own }: { own: OwnClass }) {
  const [kept, setKept] = useState(own.linkKept);
  if (kept) return null;

  function dismiss() {
    updateOwnClass(own.id, { linkKept: true });
    setKept(true);
  }

  return (
    <div class="notice wrapping spread">
      <p>So far, only this browser can open the class.</p>
      <DialogButton label="Save your private link" title="Your private link">
        {() => (
          <>
            <PrivateLink own={own} />
            <button class="button primary" onClick={dismiss}>
              I have saved it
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
      <SubpageTitle text={own.name} back="Your classes" backTo={routes.teacher} />
      <Problem text="This class has been deleted, or has a new private link." />
      <p>
        If you do not have the new link, ask whoever runs Parlour to renew the class’s key. They will need its id:{' '}
        <code>{own.id}</code>
      </p>
      <a class="button" href={routes.teacher} onClick={() => forgetClass(own)}>
        Take it off this device
      </a>
    </div>
  );
}
