// The buttons around a board. Each asks first if it would cost the player something.
import { useState } from 'preact/hooks';
import { challengeNoun } from '../api/challenges';
import { resign } from '../api/games';
import type { Game, Schemas } from '../api/types';
import { routes } from '../routes';
import { ConfirmButton, DialogButton } from '../ui/dialog';
import { Form } from '../ui/form';
import { OptionsForm } from './options-form';
import { giveUp, keepScore, noteResultSeen } from './resume';
import { isInOnlineGame, isWatching } from './seats';
import { costOfHint, costOfLeaving, isOnlyTry, seriesOf } from './series';
import type { Act } from './use-game';

export function HintButton({ game, isOpen, onHint }: { game: Game; isOpen: boolean; onHint: () => void }) {
  const cost = costOfHint(game);
  if (isOpen && cost) {
    return (
      <ConfirmButton label="Hint" class="hint" title="Take a hint?" action="Yes, take a hint" onConfirm={onHint}>
        {cost}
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

async function leave(game: Game): Promise<null> {
  noteResultSeen(await resign(game));
  location.assign(routes.home);
  return null;
}

export function GiveUpButton({ game, act }: { game: Game; act: Act }) {
  if (game.online && !isInOnlineGame(game)) return null;
  if (game.status === 'waiting') {
    return <ConfirmButton label="Leave" title="Leave this game?" action="Yes, leave" onConfirm={() => act(leave)} />;
  }

  const people = game.players.flatMap(({ bot, outcome, label }, seat) => ((bot ?? outcome) ? [] : { seat, label }));
  const isShared = !game.online && game.players.filter(({ bot }) => !bot).length > 1;
  const resignSeat = (seat: number | undefined) => act((now) => resign(now, seat));
  if (isShared) {
    return (
      <DialogButton label="Give up" title="Who is giving up?">
        {(close) =>
          people.map(({ seat, label }) => (
            <Form key={seat} action={`${label} gives up`} onSubmit={() => resignSeat(seat).then(close)} />
          ))
        }
      </DialogButton>
    );
  }
  return (
    <ConfirmButton
      label="Give up"
      title="Give up this game?"
      action="Yes, give up"
      onConfirm={() => resignSeat(undefined)}
    >
      {costOfLeaving(game)}
    </ConfirmButton>
  );
}

interface OptionsProps {
  about: Schemas['CatalogueItem'];
  game: Game;
  act: Act;
}

export function OptionsButton(props: OptionsProps) {
  return (
    <DialogButton label="Options" title="Options">
      {() => <OptionsAfterQuestion {...props} />}
    </DialogButton>
  );
}

function OptionsAfterQuestion({ about, game, act }: OptionsProps) {
  const [agreed, setAgreed] = useState(false);
  const warning = costOfAnotherGame(game);

  // The old game is given up only once the new one has been dealt, so that options that are refused cost nothing.
  async function changeOver(old: Game, dealt: Game): Promise<Game> {
    await (isInOnlineGame(old) ? giveUp(old) : keepScore(old));
    return dealt;
  }

  if (agreed || !warning)
    return <OptionsForm about={about} onDealt={(dealt) => act((old) => changeOver(old, dealt))} />;
  return (
    <>
      <p>{warning}</p>
      <button class="button primary" onClick={() => setAgreed(true)}>
        Choose a different game
      </button>
    </>
  );
}

function costOfAnotherGame(game: Game): string | null {
  if (isInOnlineGame(game)) {
    return `You are in an online game. If you start another, you ${game.status === 'waiting' ? 'leave' : 'give up'} this one.`;
  }
  if (isWatching(game)) return null;
  if (!isOnlyTry(game)) return costOfLeaving(game) ?? null;
  return `You are in your only try at the ${challengeNoun(game)}. If you start another game, you can come back to it, but its time runs on.`;
}
