import { tidyCode } from '../api/players';
import type { Schemas } from '../api/types';
import { useSession } from '../player/session';
import { routes } from '../routes';
import { Title } from '../ui/title';
import { JoinForm } from './join-form';
import { OpenChallenges } from './open-challenges';

interface ClassPageProps {
  catalogue: Schemas['CatalogueItem'][];
  code: string;
}

/** Where a class's link leads: a pupil joins once, and from then on sees its challenges. */
export function ClassPage({ catalogue, code }: ClassPageProps) {
  const { player, players } = useSession();
  const group = players.find(({ joinCode }) => joinCode === tidyCode(code))?.group;

  if (player && player.group === group) {
    return (
      <div class="narrow stack">
        <Title text={player.groupName ?? 'Your class'} />
        <OpenChallenges catalogue={catalogue} />
        <a class="button" href={routes.home}>
          All the games
        </a>
      </div>
    );
  }
  return (
    <div class="panel narrow stack">
      <Title text="Join your class" />
      {/* Only a teacher can look up a code, so a new one may be for the class that the player is in. */}
      {player?.group && !group && (
        <a class="button" href={routes.home}>
          <span>
            Carry on as <bdi>{player.name}</bdi> in <bdi>{player.groupName ?? 'your class'}</bdi>
          </span>
        </a>
      )}
      <JoinForm
        code={code}
        members={players.filter((each) => each.group && each.id !== player?.id && (!group || each.group === group))}
        onJoined={(used) => location.replace(routes.class(tidyCode(used)))}
      />
    </div>
  );
}
