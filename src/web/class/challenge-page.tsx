import { challengeScores, isClosed, ownChallenges, readChallenge, removeEntry, todaysPuzzle } from '../api/challenges';
import type { About, Kind, Schemas } from '../api/types';
import { scoreNameOf } from '../boards';
import { PagedScores } from '../leaderboard/paged-scores';
import { LivePage } from '../live/live-page';
import { isPlayedTogether } from '../live/phase';
import { NameFirst } from '../player/name-form';
import { currentPlayer } from '../player/session';
import { routes } from '../routes';
import { t } from '../text';
import { ConfirmButton } from '../ui/dialog';
import { useRefreshed, useServerTime } from '../ui/hooks';
import { Pending } from '../ui/notices';
import { ShareLink } from '../ui/share-link';
import { Title } from '../ui/title';
import './class.css';
import { JoinForm } from './join-form';
import { NextPuzzles } from './next-puzzles';
import { TakePartAsPlayer, TakePartByName } from './take-part';
import { summaryOf } from './wording';

const REFRESH_MS = 5000;

type ChallengePageProps = {
  catalogue: About[];
  /** The class's code, if the link has it. */
  classCode?: string;
  isSeeking?: boolean;
} & ({ id: string } | { daily: Kind });

/** One link for everyone: pupils play from it, and the device that made it can also share it and remove entries. */
export function ChallengePage({ catalogue, classCode, isSeeking = false, ...which }: ChallengePageProps) {
  const player = currentPlayer();
  const load = () => ('id' in which ? readChallenge(which.id) : todaysPuzzle(which.daily));
  const { value: challenge, problem } = useRefreshed(load, [], (found) =>
    found && isPlayedTogether(found) ? undefined : REFRESH_MS,
  );
  const now = useServerTime();
  const about = catalogue.find(({ kind }) => kind === challenge?.kind);
  if (!challenge || !about) return <Pending problem={problem} />;

  const ownerToken = ownChallenges().find((own) => own.id === challenge.id)?.ownerToken;
  // A member's scores stay in their class, so they enter anyone else's challenge by name.
  const isForPlayer = player?.group === challenge.group;
  if (isForPlayer && isPlayedTogether(challenge)) {
    return <LivePage about={about} first={challenge} token={player.token} isSeeking={isSeeking} />;
  }
  const needsPlayer = challenge.date ?? challenge.arena ?? (challenge.live && !player);
  const TakePart = isForPlayer ? TakePartAsPlayer : needsPlayer ? BeforePlaying : TakePartByName;
  const heading = (
    <>
      <Title text={challenge.title} />
      <p class="lead">{summaryOf(challenge, about.title, now)}</p>
    </>
  );

  if (challenge.group !== null && !isForPlayer) {
    return (
      <div class="panel narrow stack">
        {heading}
        <p>{t('later.challenge.forClass', { isDaily: challenge.date !== null })}</p>
        <JoinForm group={challenge.group} code={classCode} />
      </div>
    );
  }
  return (
    <div class="challenge stack">
      {heading}
      <div class="columns">
        <div class="stack">
          {ownerToken && <Share id={challenge.id} />}
          <section class="panel stack" aria-label={t('later.challenge.takePart')}>
            <h2>{t('later.challenge.takePart')}</h2>
            <p>
              {isClosed(challenge, now)
                ? t('later.challenge.closed', { isDaily: challenge.date !== null })
                : t('later.challenge.oneTry')}{' '}
              {challenge.date && <NextPuzzles at={challenge.closesAt} />}
            </p>
            <TakePart kind={about.kind} challenge={challenge} />
          </section>
          <a class="button" href={routes.home}>
            {challenge.group && !challenge.date ? t('later.challenge.all') : t('page.allGames')}
          </a>
        </div>
        <section class="panel stack" aria-label={t('later.challenge.board')}>
          <h2>{t('later.challenge.board')}</h2>
          <PagedScores
            key={challenge.id}
            load={(query) => challengeScores(challenge.id, query)}
            scoreName={challenge.arena ? t('page.boards.points') : scoreNameOf(about.kind)}
            refreshMs={REFRESH_MS}
            action={ownerToken ? (entry, reload) => removal(entry, ownerToken, reload) : undefined}
          />
        </section>
      </div>
    </div>
  );
}

/** For a challenge that takes a player of no class. A class has daily puzzles of its own. */
function BeforePlaying({ kind, challenge }: { kind: Kind; challenge: Schemas['Challenge'] }) {
  if (!currentPlayer()) return <NameFirst action={t('page.name.save')} />;
  if (!challenge.date) return <p class="notice">{t('later.arena.notForMembers')}</p>;
  return (
    <a class="button primary" href={routes.daily(kind)}>
      {t('later.daily.ofClass')}
    </a>
  );
}

function Share({ id }: { id: string }) {
  return (
    <section class="panel stack" aria-label={t('later.owner.label')}>
      <h2>{t('later.owner.share')}</h2>
      <p>{t('later.owner.howToShare')}</p>
      <code class="challenge-code">{id}</code>
      <ShareLink label={t('later.owner.link')} route={routes.challenge(id)} />
      <p class="aside">{t('later.owner.onlyHere')}</p>
    </section>
  );
}

function removal({ id, name }: { id: string; name: string }, ownerToken: string, reload: () => void) {
  const remove = () => removeEntry(id, ownerToken).then(reload);
  return (
    <ConfirmButton
      label={t('later.owner.remove')}
      title={t('later.owner.removeTitle', { name })}
      action={t('later.owner.removeYes')}
      onConfirm={remove}
    />
  );
}
