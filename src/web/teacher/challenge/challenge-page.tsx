import { isClosed } from '../../api/challenges';
import { serverTime } from '../../api/client';
import type { Schemas } from '../../api/types';
import { scoreNameOf } from '../../boards';
import { routes } from '../../routes';
import { ConfirmButton, DialogButton, FormButton } from '../../ui/dialog';
import { textOf } from '../../ui/form';
import { useServerTime, useRefreshed } from '../../ui/hooks';
import { Pending } from '../../ui/notices';
import { changeChallenge, deleteChallenge } from '../api/challenges';
import type { OwnClass } from '../api/classes';
import { nullIfGone } from '../api/requests';
import { NameInput, SubpageTitle } from '../parts/controls';
import { Invitation } from '../parts/invitation';
import { Freshness, REFRESH_MS } from '../parts/live';
import { routesOf } from '../routes';
import { describeChallenge } from './challenge-list';
import { ClosingField, ClosingState, closingTimeOf } from './closing';
import { loadResults } from './results';
import { MissedPanel, ResultsPanel } from './results-panel';

/** More than `serverTime()` can be out by. */
const CLOCK_SLACK_MS = 3000;

interface ChallengePageProps {
  own: OwnClass;
  group: Schemas['Group'];
  catalogue: Schemas['CatalogueItem'][];
  id: string;
}

export function ChallengePage({ own, group, catalogue, id }: ChallengePageProps) {
  const live = useRefreshed(() => loadResults(own, id).catch(nullIfGone()), [], REFRESH_MS);
  const { value, reload } = live;
  const now = useServerTime();
  if (value === null) return <Pending problem="This challenge has been deleted." />;
  if (!value) return <Freshness live={live} />;
  const { challenge, results } = value;
  const closed = isClosed(challenge, now);
  const about = catalogue.find(({ kind }) => kind === challenge.kind);
  if (!about) return <Pending problem="This page does not know that game, so load it again." />;
  const scoreName = about.kind === 'hangman' ? 'Solved' : scoreNameOf(about.kind);

  return (
    <div class="stack">
      <SubpageTitle text={challenge.title} back={group.name} backTo={routesOf(own).home} />
      <div class="wrapping">
        <p class="lead">{describeChallenge(challenge, catalogue)}</p>
        <p role="status">
          <ClosingState challenge={challenge} now={now} />
        </p>
      </div>
      <div class="wrapping small-buttons">
        <Share group={group} challenge={challenge} />
        {challenge.kind === 'word-search' && (
          <a class="button" href={routesOf(own).print(id)}>
            Print
          </a>
        )}
        <Changes own={own} challenge={challenge} closed={closed} onChange={reload} />
      </div>
      <Freshness live={live} />
      <div class="columns">
        <ResultsPanel {...{ own, challenge, closed, scoreName, results }} onChange={reload} />
        <MissedPanel results={results} />
      </div>
    </div>
  );
}

function Share({ group: { open, joinCode }, challenge }: { group: Schemas['Group']; challenge: Schemas['Challenge'] }) {
  return (
    <DialogButton label="Share" title="Share it with the class">
      {() =>
        open && joinCode ? (
          <>
            <p>
              Pupils who have joined see it on their class’s page. The link also lets others join, as this code does.
            </p>
            <Invitation code={joinCode} route={routes.class(joinCode, challenge.id)} linkLabel="Challenge link" />
          </>
        ) : (
          <>
            <p>
              Pupils see it on their class’s page. This code and link lead straight to it, for those who have joined.
            </p>
            <Invitation code={challenge.id} route={routes.challenge(challenge.id)} linkLabel="Challenge link" />
          </>
        )
      }
    </DialogButton>
  );
}

interface ChangesProps {
  own: OwnClass;
  challenge: Schemas['Challenge'];
  closed: boolean;
  onChange: () => void;
}

function Changes({ own, challenge: { id, title, closesAt }, closed, onChange }: ChangesProps) {
  const change = (patch: Schemas['ChallengePatch']) => changeChallenge(own, id, patch).then(onChange);

  async function extend(fields: FormData) {
    const time = closingTimeOf(fields);
    if (time !== null && Date.parse(time) <= serverTime())
      throw new Error('That time has passed, so choose a later one.');
    await change({ closesAt: time });
  }

  return (
    <>
      <FormButton
        label={closed ? 'Open again' : closesAt ? 'Extend' : 'Set a closing time'}
        title="When should it close?"
        action={closed ? 'Open it' : 'Save the time'}
        onSubmit={extend}
      >
        <ClosingField value={closed ? null : closesAt} />
      </FormButton>
      {!closed && (
        <ConfirmButton
          label="Close now"
          title={`Close ${title}?`}
          action="Yes, close it"
          onConfirm={() => change({ closesAt: new Date(serverTime() - CLOCK_SLACK_MS).toISOString() })}
        >
          Games that have not finished will not be ranked. The results stay, and you can open it again.
        </ConfirmButton>
      )}
      <FormButton
        label="Rename"
        title="Rename the challenge"
        action="Save the title"
        onSubmit={(fields) => change({ title: textOf(fields, 'name') })}
      >
        <NameInput label="New title" value={title} />
      </FormButton>
      <ConfirmButton
        label="Delete"
        title={`Delete ${title}?`}
        action="Yes, delete it"
        onConfirm={() => deleteChallenge(own, id).then(() => location.replace(routesOf(own).home))}
      >
        Every pupil’s result goes with it. This cannot be undone.
      </ConfirmButton>
    </>
  );
}
