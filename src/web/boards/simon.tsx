import type { Game, MoveRequest } from '../api/types';
import { t } from '../text';
import type { GameUi } from './board';
import { Board } from './simon/board';
import { BUTTONS } from './simon/pads';
import './simon.css';

function Icon() {
  return (
    <svg viewBox="-32 -32 64 64" aria-hidden="true">
      <circle r="31" fill="var(--toy)" />
      {BUTTONS.map((button, index) => (
        <path
          key={button}
          class={`simon-${button}`}
          d="M2 2h25A27 27 0 0 1 2 27z"
          transform={`scale(${index % 2 ? 1 : -1} ${index < 2 ? -1 : 1})`}
          fill="var(--pad)"
        />
      ))}
      <circle r="10" fill="var(--paper)" stroke="var(--toy)" stroke-width="4" />
    </svg>
  );
}

/** A right press leads on to the next. After the last, only the server knows the longer sequence. */
function foresee(game: Game<'simon'>, { buttons }: MoveRequest<'simon'>): Game<'simon'> | undefined {
  const { sequence, entered } = game.view;
  const isRight = buttons.every((button, index) => button === sequence[entered + index]);
  const view = { sequence, entered: entered + buttons.length };
  return isRight && view.entered < sequence.length ? { ...game, view } : undefined;
}

export const ui: GameUi<'simon'> = {
  Icon,
  tagline: t('page.simon.tagline'),
  Board,
  foresee,
  hasOwnSounds: true,
  scoreName: t('page.simon.longest'),
};
