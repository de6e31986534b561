import { lookUpCode } from '../api/players';
import type { About } from '../api/types';
import { currentPlayer } from '../player/session';
import { routes } from '../routes';
import { rich, t } from '../text';
import { useLoaded } from '../ui/hooks';
import { Pending, Problem } from '../ui/notices';
import { Title } from '../ui/title';
import { JoinForm } from './join-form';
import { OpenChallenges } from './open-challenges';

/** Where a class's link leads: a pupil joins once, and from then on sees its challenges. */
export function ClassPage({ catalogue, code }: { catalogue: About[]; code: string }) {
  const player = currentPlayer();
  const { value: found, problem } = useLoaded(() => lookUpCode(code), []);
  if (!found && !problem) return <Pending />;
  const group = found?.type === 'group' ? found : undefined;

  if (group && player?.group === group.id) {
    return (
      <div class="narrow stack">
        <Title text={group.name ?? ''} />
        <OpenChallenges catalogue={catalogue} />
        <a class="button" href={routes.home}>
          {t('page.allGames')}
        </a>
      </div>
    );
  }
  return (
    <div class="panel narrow stack">
      <Title text={t('later.class.joinTitle')} />
      {group && <p>{rich('later.class.named', { name: <bdi>{group.name}</bdi> })}</p>}
      {/* The teacher may have changed the code since this member joined with it. */}
      {!group && player?.group && (
        <a class="button primary" href={routes.home}>
          <span>{rich('later.challenge.carryOnAs', { name: <bdi>{player.name}</bdi> })}</span>
        </a>
      )}
      <Problem text={problem} />
      <JoinForm group={group?.id ?? undefined} code={code} onJoined={(used) => location.replace(routes.class(used))} />
    </div>
  );
}
