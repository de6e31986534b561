import { challengeScores, ownChallenges, readChallenge, removeEntry } from '../api/challenges';
import { deal } from '../api/games';
import type { Kind, Schemas } from '../api/types';
import { uiOf } from '../boards';
import { lastGame } from '../game/resume';
import { routes } from '../routes';
import { PagedScores } from '../leaderboard/paged-scores';
import { DialogButton } from '../ui/dialog';
import { Form, NameField, textOf } from '../ui/form';
import { useLoaded } from '../ui/hooks';
import { Pending } from '../ui/notices';
import { ShareLink } from '../ui/share-link';
import { Title } from '../ui/title';

const REFRESH_MS = 5000;

/** One link for everyone: pupils play from it, and the device that made it can also share it and remove entries. */
export function ChallengePage({ catalogue, id }: { catalogue: Schemas['CatalogueItem'][]; id: string }) {
  const { value: challenge, problem } = useLoaded(() => readChallenge(id), [id]);
  const about = catalogue.find(({ kind }) => kind === challenge?.kind);
  if (!challenge || !about) return <Pending problem={problem} />;
  const ownerToken = ownChallenges().find((own) => own.id === challenge.id)?.ownerToken;

  return (
    <div class="stack">
      <Title text={challenge.title} />
      <p class="lead">
        {about.title}. {closingOf(challenge)}
      </p>
      <div class="columns teacher">
        <div class="stack">
          {ownerToken && (
            <section class="panel stack" aria-label="Share">
              <h2>Share it with the class</h2>
              <p>Pupils type this code on the home page, or open the link.</p>
              <code class="blackboard">{challenge.id}</code>
              <ShareLink label="Challenge link" route={routes.challenge(challenge.id)} />
              <p class="aside">Only this browser can remove names from the leaderboard.</p>
            </section>
          )}
          <TakePart kind={about.kind} challenge={challenge} />
        </div>
        <section class="panel stack" aria-label="Leaderboard">
          <h2>Leaderboard</h2>
          <PagedScores
            load={(cursor) => challengeScores(challenge.id, cursor)}
            scoreName={uiOf(about.kind).scoreName ?? 'Score'}
            refreshMs={REFRESH_MS}
            action={ownerToken ? (entry, reload) => removal(entry, ownerToken, reload) : undefined}
          />
        </section>
      </div>
    </div>
  );
}

function closingOf({ closed, closesAt }: Schemas['Challenge']): string {
  if (closesAt === null) return 'Everyone gets the same puzzle.';
  const time = new Date(closesAt).toLocaleString(undefined, { dateStyle: 'medium', timeStyle: 'short' });
  return `${closed ? 'Closed' : 'Closes'} on ${time}.`;
}

function removal({ id, name }: Schemas['ScoreEntry'], ownerToken: string, reload: () => void) {
  return (
    <DialogButton label="Remove" title={`Remove ${name}?`}>
      {(close) => <Form action="Yes, remove" onSubmit={() => removeEntry(id, ownerToken).then(close).then(reload)} />}
    </DialogButton>
  );
}

function TakePart({ kind, challenge }: { kind: Kind; challenge: Schemas['Challenge'] }) {
  const { value: last } = useLoaded(() => lastGame(kind, challenge.id), []);

  async function start(fields: FormData) {
    const game = await deal(kind, { challenge: challenge.id, players: [{ name: textOf(fields, 'name') }] });
    location.assign(routes.game(game));
  }

  return (
    <section class="panel stack" aria-label="Take part">
      <h2>Take part</h2>
      <p>{challenge.closed ? 'It has closed, but you can still play for fun.' : 'Only your first try counts.'}</p>
      {last && (
        <a class="button" href={routes.game(last)}>
          Carry on as <bdi>{last.players[0]?.name}</bdi>
        </a>
      )}
      <Form action="Start" onSubmit={start}>
        <NameField required />
      </Form>
    </section>
  );
}
