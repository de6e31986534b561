// The buttons around a board. Each asks first if it would cost the player something.
import { useState } from 'preact/hooks';
import { resign } from '../api/games';
import type { About, Game } from '../api/types';
import { OptionsForm } from '../later';
import { routes } from '../routes';
import { t } from '../text';
import { ConfirmButton, DialogButton } from '../ui/dialog';
import { Form } from '../ui/form';
import { giveUp, keepScore } from './resume';
import { isInOnlineGame, isWatching } from './seats';
import { costOfHint, costOfLeaving, isOnlyTry, seriesOf } from './series';
import type { Act } from './use-game';

export function HintButton({ game, isOpen, onHint }: { game: Game; isOpen: boolean; onHint: () => void }) {
  const cost = costOfHint(game);
  if (isOpen && cost) {
    return (
      <ConfirmButton
        label={t('page.game.hint')}
        class="hint"
        title={t('page.game.hintTitle')}
        action={t('page.game.hintYes')}
        onConfirm={onHint}
      >
        {cost}
      </ConfirmButton>
    );
  }
  return (
    <button class="button hint" aria-disabled={!isOpen} onClick={isOpen ? onHint : undefined}>
      {t('page.game.hint')}
    </button>
  );
}

export function ResetButton({ game, onReset }: { game: Game; onReset: () => void }) {
  const moves = game.lastMoves.length > 0 ? t('page.cost.reset') : undefined;
  const cost = game.status === 'over' ? undefined : (costOfLeaving(game) ?? moves);
  const skips = seriesOf(game).nextLabel !== undefined && game.status !== 'over';
  const label = skips ? t('page.game.skip') : t('page.game.reset');
  if (cost === undefined) {
    return (
      <button class="button" onClick={onReset}>
        {label}
      </button>
    );
  }
  return (
    <ConfirmButton
      label={label}
      title={t('page.game.resetTitle', { skips })}
      action={t('page.game.resetYes', { skips })}
      onConfirm={onReset}
    >
      {cost}
    </ConfirmButton>
  );
}

async function leave(game: Game): Promise<null> {
  await resign(game);
  location.assign(routes.home);
  return null;
}

export function GiveUpButton({ game, act }: { game: Game; act: Act }) {
  if (game.online && !isInOnlineGame(game)) return null;
  if (game.status === 'waiting') {
    return (
      <ConfirmButton
        label={t('page.game.leave')}
        title={t('page.game.leaveTitle')}
        action={t('page.game.leaveYes')}
        onConfirm={() => act(leave)}
      />
    );
  }

  const people = game.players.flatMap(({ bot, outcome, label }, seat) => ((bot ?? outcome) ? [] : { seat, label }));
  const isShared = !game.online && game.players.filter(({ bot }) => !bot).length > 1;
  const resignSeat = (seat: number | undefined) => act((now) => resign(now, seat));
  if (isShared) {
    return (
      <DialogButton label={t('page.game.giveUp')} title={t('page.game.whoGivesUp')}>
        {(close) =>
          people.map(({ seat, label }) => (
            <Form
              key={seat}
              action={t('page.game.givesUp', { name: label })}
              onSubmit={() => resignSeat(seat).then(close)}
            />
          ))
        }
      </DialogButton>
    );
  }
  return (
    <ConfirmButton
      label={t('page.game.giveUp')}
      title={t('page.game.giveUpTitle')}
      action={t('page.game.giveUpYes')}
      onConfirm={() => resignSeat(undefined)}
    >
      {costOfLeaving(game)}
    </ConfirmButton>
  );
}

interface OptionsProps {
  about: About;
  game: Game;
  act: Act;
}

export function OptionsButton(props: OptionsProps) {
  return (
    <DialogButton label={t('page.options.title')} title={t('page.options.title')}>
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
        {t('page.options.another')}
      </button>
    </>
  );
}

function costOfAnotherGame(game: Game): string | null {
  if (isInOnlineGame(game)) {
    return t('page.cost.leavesOnline', { isWaiting: game.status === 'waiting' });
  }
  if (isWatching(game)) return null;
  if (!isOnlyTry(game)) return costOfLeaving(game) ?? null;
  return t('page.cost.leavesTry', { isDaily: game.daily !== null });
}
