import { useEffect, useRef } from 'preact/hooks';
import { nullIf } from '../api/errors';
import { deal } from '../api/games';
import type { About, Kind, Schemas } from '../api/types';
import { scoreNameOf } from '../boards';
import { TakePartAsPlayer } from '../class/take-part';
import { ScoreTable } from '../leaderboard/score-table';
import { EARLY_RETRY_MS, useSearch } from '../online/use-search';
import { routes } from '../routes';
import { t } from '../text';
import { useRefreshed, useServerTime } from '../ui/hooks';
import { Loading, Pending, Problem } from '../ui/notices';
import { Title } from '../ui/title';
import { Countdown } from './countdown';
import { OwnPlace } from './own-place';
import { phaseOf, type Phase } from './phase';
import { useFollowed } from './use-followed';

interface LivePageProps {
  about: About;
  first: Schemas['Challenge'];
  /** The player's. */
  token: string;
  /** In an arena: they want a game, and have not paused. */
  isSeeking: boolean;
}

/** Where a player waits for a live round or an arena, begins when everyone does, and follows its board. */
export function LivePage({ about: { kind, title }, first, token, isSeeking }: LivePageProps) {
  const event = useFollowed(first.id, token);
  const now = useServerTime(100);
  // The stream may tell of the attempt before the deal has been answered.
  const isBeginning = useRef(false);
  if (event === null) return <Pending problem={t('later.live.gone')} />;
  const challenge = event?.challenge ?? first;
  const { id, arena, attempt } = challenge;
  const phase = phaseOf(challenge, now);
  isBeginning.current = !arena && phase === 'open' && (isBeginning.current || (!attempt && !document.hidden));

  return (
    <div class="challenge stack">
      <Title text={challenge.title} />
      <p class="lead">{t('later.live.about', { title, isArena: arena !== null })}</p>
      <div class="columns">
        <section class="panel stack" aria-label={t('later.challenge.takePart')}>
          <Countdown challenge={challenge} now={now} />
          {arena && event && <OwnPlace event={event} />}
          {arena && <InArena {...{ kind, id, phase, token, isSeeking }} hasGame={attempt?.status === 'playing'} />}
          {!arena && attempt && !isBeginning.current && <TakePartAsPlayer kind={kind} challenge={challenge} />}
          {isBeginning.current && <Begin kind={kind} id={id} />}
          {(phase === 'unscheduled' || phase === 'soon') && <p>{t('later.live.stay')}</p>}
          <a class="button" href={routes.home}>
            {t('page.allGames')}
          </a>
        </section>
        {event && (phase === 'open' || phase === 'closed') && (
          <section class="panel stack" aria-label={t('later.challenge.board')}>
            <ScoreTable
              caption={t('later.challenge.board')}
              entries={event.leaderboard.items}
              scoreName={arena ? t('page.boards.points') : scoreNameOf(kind)}
              showsTime
            />
          </section>
        )}
      </div>
    </div>
  );
}

function Begin({ kind, id }: { kind: Kind; id: string }) {
  const load = () => deal(kind, { challenge: id }).catch(nullIf(409));
  const { value: game, problem } = useRefreshed(load, [], (dealt) => (dealt === null ? EARLY_RETRY_MS : undefined));
  useEffect(() => {
    if (game) location.assign(routes.game(game));
  }, [game?.id]);
  return <Loading problem={problem} />;
}

interface ArenaProps {
  kind: Kind;
  id: string;
  token: string;
}

type InArenaProps = ArenaProps & { phase: Phase; isSeeking: boolean; hasGame: boolean };

function InArena({ phase, isSeeking, hasGame, ...arena }: InArenaProps) {
  const hasWaited = useRef(phase !== 'open');
  useEffect(() => {
    if (phase === 'open' && hasWaited.current) location.assign(routes.arena(arena.id));
  }, [phase]);
  if (phase !== 'open') return null;
  return (
    <>
      {isSeeking && !document.hidden && <Seeking {...arena} />}
      <a class={isSeeking ? 'button' : 'button primary'} href={(isSeeking ? routes.challenge : routes.arena)(arena.id)}>
        {isSeeking ? t('later.arena.pause') : hasGame ? t('later.challenge.carryOn') : t('later.arena.play')}
      </a>
    </>
  );
}

function Seeking({ kind, id, token }: ArenaProps) {
  const { problem } = useSearch(kind, { challenge: id }, token);
  return problem ? <Problem text={problem} /> : <p role="status">{t('later.match.finding')}</p>;
}
