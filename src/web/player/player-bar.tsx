import { useEffect } from 'preact/hooks';
import { refreshPlayer } from '../api/players';
import { routes } from '../routes';
import type { DevicePlayer } from '../storage';
import { DialogButton } from '../ui/dialog';
import './player.css';
import { devicePlayers, dismissSignOut, switchPlayer, useSession } from './session';

/** Says who is playing, and lets a shared computer change hands. */
export function PlayerBar() {
  const { player, players } = useSession();
  // If this fails, the names that the device has will do.
  useEffect(() => void refreshPlayer().catch(() => null), [player?.token]);
  if (players.length === 0) return null;

  return (
    <section class="player-bar row spread" aria-label="Player">
      <p>
        {player ? (
          <a href={routes.own} title="Your page">
            <NameAndClass player={player} />
          </a>
        ) : (
          'Playing as a guest'
        )}
      </p>
      <WhoIsPlaying label={player ? `Not ${player.name}?` : 'Choose your name'} />
    </section>
  );
}

export function WhoIsPlaying({ label }: { label: string }) {
  return (
    <DialogButton label={label} title="Who is playing?">
      {(close) => (
        <div class="stack" onClick={close}>
          <PlayerChoices players={devicePlayers()} />
          <button class="button" onClick={() => switchPlayer(null)}>
            Someone else
          </button>
          <p class="aside">This device keeps everyone on the list, so they can come back.</p>
        </div>
      )}
    </DialogButton>
  );
}

export function PlayerChoices({ players }: { players: DevicePlayer[] }) {
  return [...players]
    .sort((one, other) => one.name.localeCompare(other.name))
    .map((player) => (
      <button key={player.id} type="button" class="button" onClick={() => switchPlayer(player.id)}>
        <span>
          I am <NameAndClass player={player} />
        </span>
      </button>
    ));
}

function NameAndClass({ player: { name, groupName } }: { player: DevicePlayer }) {
  return (
    <>
      <bdi class="player-name">{name}</bdi>
      {groupName && ', in '}
      <bdi>{groupName}</bdi>
    </>
  );
}

export function SignOutNotice() {
  const { signedOut } = useSession();
  if (!signedOut) return null;
  return (
    <div class="notice row spread sign-out" role="alert">
      <p>
        <bdi>{signedOut.name}</bdi> has been signed out or removed, and cannot play on this device now.
        {signedOut.group && ' Ask your teacher for a code to get back in.'}
      </p>
      <button class="button small" onClick={dismissSignOut}>
        OK
      </button>
    </div>
  );
}
