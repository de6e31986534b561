// The buttons around a board. Each asks first if it would cost the player something.
import { useState } from 'preact/hooks';
import { resign } from '../api/games';
import type { Game, Schemas } from '../api/types';
import { routes } from '../routes';
import { ConfirmButton, DialogButton } from '../ui/dialog';
import { OptionsForm } from './options-form';
import { costOfLeaving, isOnlyTry, seriesOf } from './series';

export function HintButton({ game, isOpen, onHint }: { game: Game; isOpen: boolean; onHint: () => void }) {
  if (isOpen && game.ranked && isOnlyTry(game)) {
    return (
      <ConfirmButton label="Hint" class="hint" title="Take a hint?" action="Yes, take a hint" onConfirm={onHint}>
        This is your only try at the challenge. With a hint, it stays off the leaderboard.
      </ConfirmButton>
    );
  }
  return (
    <button class="button hint" aria-disabled={!isOpen} onClick={isOpen ? onHint : undefined}>
      Hint
    </button>
  );
}

export function ResetButton({ game, onReset }: { game: Game; onReset: () => void }) {
  const cost = game.status === 'over' ? undefined : costOfLeaving(game);
  const skips = seriesOf(game).nextLabel !== undefined && game.status !== 'over';
  const label = skips ? 'Skip' : 'Reset';
  if (cost === undefined) {
    return (
      <button class="button" onClick={onReset}>
        {label}
      </button>
    );
  }
  const deed = skips ? 'skip it' : 'start again';
  return (
    <ConfirmButton label={label} title={`Do you want to ${deed}?`} action={`Yes, ${deed}`} onConfirm={onReset}>
      {cost}
    </ConfirmButton>
  );
}

export function GiveUpButton({ game, onResigned }: { game: Game; onResigned: (game: Game) => void }) {
  if (game.players[game.online?.seat ?? -1]?.outcome) return null;
  if (game.status === 'waiting') {
    const leave = () => resign(game).then(() => location.assign(routes.home));
    return <ConfirmButton label="Leave" title="Leave this game?" action="Yes, leave" onConfirm={leave} />;
  }
  const giveUp = () => resign(game).then(onResigned);
  return (
    <ConfirmButton label="Give up" title="Give up this game?" action="Yes, give up" onConfirm={giveUp}>
      {costOfLeaving(game)}
    </ConfirmButton>
  );
}

interface OptionsProps {
  about: Schemas['CatalogueItem'];
  game: Game;
  onDealt: (game: Game) => void;
}

export function OptionsButton(props: OptionsProps) {
  return (
    <DialogButton label="Options" title="Options">
      {() => <OptionsAfterQuestion {...props} />}
    </DialogButton>
  );
}

function OptionsAfterQuestion({ about, game, onDealt }: OptionsProps) {
  const [agreed, setAgreed] = useState(false);
  if (agreed || !isOnlyTry(game)) return <OptionsForm about={about} onDealt={onDealt} />;
  return (
    <>
      <p>
        You are in your only try at the challenge. Options are for a different game. Your try will wait on the
        challenge’s page, and its time runs on.
      </p>
      <button class="button primary" onClick={() => setAgreed(true)}>
        Choose a different game
      </button>
    </>
  );
}
