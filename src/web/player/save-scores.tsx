import type { ComponentChildren } from 'preact';
import { ApiError } from '../api/client';
import type { Claimant } from '../api/games';
import { createPlayer } from '../api/players';
import { Form, NameField, textOf } from '../ui/form';
import { WhoIsPlaying } from './player-bar';
import { switchPlayer, useSession } from './session';

interface SaveScoresProps {
  action: string;
  /** One that the guest has typed before. */
  name?: string;
  save: (claimant: Claimant) => Promise<unknown>;
  children?: ComponentChildren;
}

/** Saves what was played as a guest. A guest is asked for a name, and is a player from then on. */
export function SaveScores({ action, name: typed, save, children }: SaveScoresProps) {
  const { player, players } = useSession();
  if (player) return <Form action={`${action} as ${player.name}`} onSubmit={() => save({ token: player.token })} />;

  async function saveAsNewPlayer(name: string) {
    const made = await createPlayer({ name }).catch(nullIfNotAllowed);
    if (!made) return save({ name });
    // A change of player loads the page afresh, so it comes last.
    return save({ token: made.token }).finally(() => switchPlayer(made.id));
  }

  return (
    <>
      <Form action={action} class="save-scores" onSubmit={(fields) => saveAsNewPlayer(textOf(fields, 'name'))}>
        {children}
        <NameField required value={typed} />
      </Form>
      {players.length > 0 && <WhoIsPlaying label="I have played here before" />}
    </>
  );
}

function nullIfNotAllowed(error: unknown): null {
  if (error instanceof ApiError && [401, 403].includes(error.status)) return null;
  throw error;
}
