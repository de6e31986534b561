import { serverTime } from '../../api/client';
import type { About, Schemas } from '../../api/types';
import { scoreNameOf } from '../../boards';
import { ScoreTable, type Row } from '../../leaderboard/score-table';
import { Countdown } from '../../live/countdown';
import { phaseOf } from '../../live/phase';
import { useFollowed } from '../../live/use-followed';
import { ROOT } from '../../root';
import { t } from '../../text';
import { Form } from '../../ui/form';
import { useRefreshed, useServerTime } from '../../ui/hooks';
import { Pending } from '../../ui/notices';
import { Title } from '../../ui/title';
import { changeChallenge } from '../api/challenges';
import { pupilsOf, type OwnClass } from '../api/classes';
import { routesOf } from '../routes';
import { WayIn } from './way-in';

/** Long enough for every pupil's page to hear of it. */
const LEAD_IN_MS = 5000;
const PUPILS_REFRESH_MS = 1500;
const ROWS = 10;
const PLACES = [1, 2, 3];

interface ProjectorProps {
  own: OwnClass;
  group: Schemas['Group'];
  catalogue: About[];
  id: string;
}

/** A live round or an arena, for the whole room to see. So it has no answer, and no way to the class's key. */
export function Projector({ own, group, catalogue, id }: ProjectorProps) {
  const event = useFollowed(id, own.key);
  const now = useServerTime(200);
  const about = catalogue.find(({ kind }) => kind === event?.challenge.kind);
  if (!event || !about) return <Pending problem={event === null ? t('teacher.challenge.deleted') : undefined} />;
  const { challenge, leaderboard, playing, finished } = event;
  const { arena, opensAt, closesAt } = challenge;
  const phase = phaseOf(challenge, now);
  const isFinal = challenge.closed && (arena !== null || playing === 0);

  function start() {
    const [time, length] = [serverTime() + LEAD_IN_MS, Date.parse(closesAt ?? '') - Date.parse(opensAt ?? '')];
    return changeChallenge(own, id, {
      opensAt: new Date(time).toISOString(),
      closesAt: new Date(time + length).toISOString(),
    });
  }

  return (
    <div class="projector stack" data-phase={phase}>
      <header class="wrapping spread">
        <Title text={challenge.title} />
        <a href={routesOf(own).challenge(id)}>{t('teacher.live.leave')}</a>
      </header>
      <div class="columns even">
        <div class="panel stack">
          {phase !== 'unscheduled' && <Countdown challenge={challenge} now={now} />}
          {phase === 'open' && <p>{t('teacher.live.counts', { playing, finished, isArena: arena !== null })}</p>}
          {phase !== 'closed' && (
            <WayIn
              group={group}
              id={id}
              lead={t('teacher.live.where', { address: location.host + ROOT, title: challenge.title })}
            />
          )}
          {isFinal && <Podium rows={leaderboard.items} />}
        </div>
        <div class="panel stack">
          {phase === 'unscheduled' && <Form action={t('later.challenge.start')} onSubmit={start} />}
          {phase === 'unscheduled' || phase === 'soon' ? (
            <Pupils own={own} />
          ) : (
            <ScoreTable
              caption={t('later.challenge.board')}
              entries={leaderboard.items.slice(0, ROWS)}
              scoreName={arena ? t('page.boards.points') : scoreNameOf(about.kind)}
              showsTime
            />
          )}
        </div>
      </div>
    </div>
  );
}

function Pupils({ own }: { own: OwnClass }) {
  const { value: all = [] } = useRefreshed(() => pupilsOf(own), [], PUPILS_REFRESH_MS);
  const pupils = all.filter(({ banned }) => !banned);
  return (
    <>
      <p role="status">{t('teacher.pupils.joined', { count: pupils.length })}</p>
      <ul class="wrapping word-chips">
        {pupils.map(({ id, name }) => (
          <li key={id}>
            <bdi>{name}</bdi>
          </li>
        ))}
      </ul>
    </>
  );
}

/** Those who tie share a step. */
function Podium({ rows }: { rows: Row[] }) {
  const steps = PLACES.map((place) => ({ place, on: rows.filter(({ rank }) => rank === place) }));
  return (
    <ol class="podium" aria-label={t('teacher.live.podium')}>
      {steps
        .filter(({ on }) => on.length > 0)
        .map(({ place, on }) => (
          <li key={place} data-place={place}>
            {on.map(({ id, name }) => (
              <bdi key={id}>{name}</bdi>
            ))}
            <b>{place}</b>
          </li>
        ))}
    </ol>
  );
}
