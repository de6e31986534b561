import { isClosed } from '../../api/challenges';
import { serverTime } from '../../api/client';
import { nullIf } from '../../api/errors';
import type { About, Schemas } from '../../api/types';
import { scoreNameOf } from '../../boards';
import { ScoreTable } from '../../leaderboard/score-table';
import { isPlayedTogether, UNSCHEDULED } from '../../live/phase';
import { t } from '../../text';
import { ConfirmButton, DialogButton, FormButton } from '../../ui/dialog';
import { textOf } from '../../ui/form';
import { useServerTime, useRefreshed } from '../../ui/hooks';
import { Pending } from '../../ui/notices';
import { changeChallenge, deleteChallenge, standingsOf } from '../api/challenges';
import type { OwnClass } from '../api/classes';
import { NameInput, SubpageTitle } from '../parts/controls';
import { Freshness, REFRESH_MS } from '../parts/live';
import { routesOf } from '../routes';
import { describeChallenge } from './challenge-list';
import { ClosingField, ClosingState, closingTimeOf } from './closing';
import { MissedPanel } from './missed-panel';
import { loadResults } from './results';
import { ResultsPanel } from './results-panel';
import { WayIn } from './way-in';

/** More than `serverTime()` can be out by. */
const CLOCK_SLACK_MS = 3000;

interface ChallengePageProps {
  own: OwnClass;
  group: Schemas['Group'];
  catalogue: About[];
  id: string;
}

export function ChallengePage({ own, group, catalogue, id }: ChallengePageProps) {
  const live = useRefreshed(() => loadResults(own, id).catch(nullIf(404)), [], REFRESH_MS);
  const { value, reload } = live;
  const now = useServerTime();
  if (value === null) return <Pending problem={t('teacher.challenge.deleted')} />;
  if (!value) return <Freshness live={live} />;
  const { challenge, results } = value;
  const closed = isClosed(challenge, now);
  const about = catalogue.find(({ kind }) => kind === challenge.kind);
  if (!about) return <Pending problem={t('teacher.challenge.unknownGame')} />;
  const scoreName = about.kind === 'hangman' ? t('teacher.results.solved') : scoreNameOf(about.kind);

  return (
    <div class="stack">
      <SubpageTitle text={challenge.title} back={group.name} backTo={routesOf(own).home} />
      <div class="wrapping">
        <p class="lead">{describeChallenge(challenge, catalogue)}</p>
        <p role="status">
          <ClosingState challenge={challenge} now={now} />
        </p>
      </div>
      {isPlayedTogether(challenge) && (
        <div class="wrapping">
          <a class="button primary" href={routesOf(own).projector(id)}>
            {t('teacher.live.project')}
          </a>
        </div>
      )}
      <div class="wrapping small-buttons">
        <DialogButton label={t('later.owner.label')} title={t('later.owner.share')}>
          {() => <WayIn group={group} id={id} />}
        </DialogButton>
        {challenge.kind === 'word-search' && (
          <a class="button" href={routesOf(own).print(id)}>
            {t('teacher.print.print')}
          </a>
        )}
        <Changes own={own} challenge={challenge} closed={closed} onChange={reload} />
      </div>
      {challenge.arena ? (
        <ArenaResults own={own} id={id} />
      ) : (
        <div class="columns">
          <ResultsPanel {...{ own, challenge, closed, scoreName, results }} onChange={reload} />
          <MissedPanel results={results} />
        </div>
      )}
    </div>
  );
}

function ArenaResults({ own, id }: { own: OwnClass; id: string }) {
  const { value: entries = [] } = useRefreshed(() => standingsOf(own, id), [], REFRESH_MS);
  return (
    <div class="panel">
      <ScoreTable
        caption={t('later.challenge.board')}
        entries={entries}
        scoreName={t('page.boards.points')}
        showsTime={false}
      />
    </div>
  );
}

interface ChangesProps {
  own: OwnClass;
  challenge: Schemas['Challenge'];
  closed: boolean;
  onChange: () => void;
}

function Changes({ own, challenge, closed, onChange }: ChangesProps) {
  const { id, title, opensAt, closesAt } = challenge;
  const change = (patch: Schemas['ChallengePatch']) => changeChallenge(own, id, patch).then(onChange);

  async function extend(fields: FormData) {
    const time = closingTimeOf(fields);
    if (time !== null && Date.parse(time) <= serverTime()) throw new Error(t('teacher.challenge.timePassed'));
    await change({ closesAt: time });
  }

  const hasTimes = opensAt !== UNSCHEDULED;
  return (
    <>
      {hasTimes && (
        <FormButton
          label={
            closed
              ? t('teacher.challenge.reopen')
              : closesAt
                ? t('teacher.challenge.extend')
                : t('teacher.challenge.setClosing')
          }
          title={t('teacher.challenge.closingTitle')}
          action={closed ? t('teacher.challenge.openIt') : t('teacher.challenge.saveTime')}
          onSubmit={extend}
        >
          <ClosingField value={closed ? null : closesAt} isNeeded={isPlayedTogether(challenge)} />
          {closed && challenge.live && <p>{t('teacher.live.reopenCost')}</p>}
        </FormButton>
      )}
      {hasTimes && !closed && (
        <ConfirmButton
          label={t('teacher.challenge.close')}
          title={t('teacher.challenge.closeTitle', { title })}
          action={t('teacher.yesClose')}
          onConfirm={() => change({ closesAt: new Date(serverTime() - CLOCK_SLACK_MS).toISOString() })}
        >
          {t('teacher.challenge.closeCost')}
        </ConfirmButton>
      )}
      <FormButton
        label={t('teacher.rename')}
        title={t('teacher.challenge.renameTitle')}
        action={t('teacher.challenge.saveTitle')}
        onSubmit={(fields) => change({ title: textOf(fields, 'name') })}
      >
        <NameInput label={t('teacher.challenge.newTitle')} value={title} />
      </FormButton>
      <ConfirmButton
        label={t('teacher.delete')}
        title={t('teacher.deleteTitle', { name: title })}
        action={t('teacher.deleteYes')}
        onConfirm={() => deleteChallenge(own, id).then(() => location.replace(routesOf(own).home))}
      >
        {t('teacher.challenge.deleteCost')}
      </ConfirmButton>
    </>
  );
}
