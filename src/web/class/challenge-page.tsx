import { challengeScores, isClosed, ownChallenges, readChallenge, removeEntry, todaysPuzzle } from '../api/challenges';
import type { Kind, Schemas } from '../api/types';
import { scoreNameOf } from '../boards';
import { PagedScores } from '../leaderboard/paged-scores';
import { NameFirst } from '../player/name-first';
import { useSession } from '../player/session';
import { routes } from '../routes';
import { ConfirmButton } from '../ui/dialog';
import { useRefreshed, useServerTime } from '../ui/hooks';
import { Pending, Problem } from '../ui/notices';
import { ShareLink } from '../ui/share-link';
import { Title } from '../ui/title';
import './class.css';
import { JoinForm } from './join-form';
import { TakePartAsPlayer, TakePartByName } from './take-part';
import { summaryOf } from './wording';

const REFRESH_MS = 5000;

type ChallengePageProps = {
  catalogue: Schemas['CatalogueItem'][];
  /** The class's code, if the link has it. */
  classCode?: string;
} & ({ id: string } | { daily: Kind });

/** One link for everyone: pupils play from it, and the device that made it can also share it and remove entries. */
export function ChallengePage({ catalogue, classCode, ...which }: ChallengePageProps) {
  const { player, players } = useSession();
  const load = () => ('id' in which ? readChallenge(which.id) : todaysPuzzle(which.daily));
  const { value: challenge, problem } = useRefreshed(load, [], REFRESH_MS);
  const now = useServerTime();
  const about = catalogue.find(({ kind }) => kind === challenge?.kind);
  if (!challenge || !about) return <Pending problem={problem} />;

  const ownerToken = ownChallenges().find((own) => own.id === challenge.id)?.ownerToken;
  // A member's scores stay in their class, so they enter anyone else's challenge by name.
  const isForPlayer = player?.group === challenge.group;
  const TakePart = isForPlayer ? TakePartAsPlayer : challenge.date ? BeforeDaily : TakePartByName;
  const heading = (
    <>
      <Title text={challenge.title} />
      <p class="lead">{summaryOf(challenge, about.title, now)}</p>
      <Problem text={problem} />
    </>
  );

  if (challenge.group !== null && !isForPlayer) {
    const members = players.filter(({ group }) => group === challenge.group);
    return (
      <div class="panel narrow stack">
        {heading}
        <p>This {challenge.date ? 'daily puzzle' : 'challenge'} is for a class. Join it to take part.</p>
        <JoinForm code={classCode ?? members.find(({ joinCode }) => joinCode)?.joinCode} members={members} />
      </div>
    );
  }
  return (
    <div class="challenge stack">
      {heading}
      <div class="columns">
        <div class="stack">
          {ownerToken && <Share id={challenge.id} />}
          <section class="panel stack" aria-label="Take part">
            <h2>Take part</h2>
            <p>
              {isClosed(challenge, now)
                ? `It has closed, but you can still play for fun.${challenge.date ? '' : ' You get a different puzzle.'}`
                : 'Everyone gets the same puzzle. Only your first try counts.'}
            </p>
            <TakePart kind={about.kind} challenge={challenge} />
          </section>
          {challenge.group && (
            <a class="button" href={routes.home}>
              {challenge.date ? 'All the games' : 'All your challenges'}
            </a>
          )}
        </div>
        <section class="panel stack" aria-label="Leaderboard">
          <h2>Leaderboard</h2>
          <PagedScores
            key={challenge.id}
            load={(query) => challengeScores(challenge.id, query)}
            scoreName={scoreNameOf(about.kind)}
            refreshMs={REFRESH_MS}
            action={ownerToken ? (entry, reload) => removal(entry, ownerToken, reload) : undefined}
          />
        </section>
      </div>
    </div>
  );
}

/** A daily puzzle needs a player, and a class has its own. */
function BeforeDaily({ kind }: { kind: Kind }) {
  if (!useSession().player) return <NameFirst action="Save my name" seenBy="Other players" />;
  return (
    <a class="button primary" href={routes.daily(kind)}>
      Go to your class’s puzzle
    </a>
  );
}

function Share({ id }: { id: string }) {
  return (
    <section class="panel stack" aria-label="Share">
      <h2>Share it with the class</h2>
      <p>Pupils type this code on the home page, or open the link.</p>
      <code class="challenge-code">{id}</code>
      <ShareLink label="Challenge link" route={routes.challenge(id)} />
      <p class="aside">Only this browser can remove names from the leaderboard.</p>
    </section>
  );
}

function removal({ id, name }: { id: string; name: string }, ownerToken: string, reload: () => void) {
  const remove = () => removeEntry(id, ownerToken).then(reload);
  return <ConfirmButton label="Remove" title={`Remove ${name}?`} action="Yes, remove" onConfirm={remove} />;
}
