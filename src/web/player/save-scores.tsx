import type { ComponentChildren } from 'preact';
import { nullIf } from '../api/errors';
import { enterScore } from '../api/games';
import { createPlayer } from '../api/players';
import { t } from '../text';
import { DialogButton } from '../ui/dialog';
import { refreshAll } from '../ui/hooks';
import { NameForm, PlayerChoices } from './name-form';
import { nameGuest } from './naming';
import { devicePlayers } from './session';
import { unsavedScores } from './visit';

interface SaveScoresProps {
  action: string;
  /** One that the guest has typed before. */
  name?: string;
  children?: ComponentChildren;
}

/** Asks a guest for a name. They are a player from then on, and all that they have played is theirs. */
export function SaveScores({ action, name, children }: SaveScoresProps) {
  const players = devicePlayers();
  return (
    <>
      <NameForm action={action} class="save-scores" name={name} onNewName={saveUnder}>
        {children}
      </NameForm>
      {players.length > 0 && (
        <DialogButton label={t('page.save.playedBefore')} title={t('page.player.who')}>
          {() => <PlayerChoices players={players} onChoose={nameGuest} />}
        </DialogButton>
      )}
    </>
  );
}

async function saveUnder(name: string): Promise<void> {
  const player = await createPlayer({ name }).catch(nullIf(401, 403));
  if (player) return nameGuest(player);
  // Only the admin makes players here. A game that has expired does not hold up the others.
  const entered = await Promise.allSettled(unsavedScores().map((game) => enterScore(game, name)));
  refreshAll();
  for (const each of entered) if (each.status === 'rejected') throw each.reason;
}
