import type { GameUi } from './board';
import { Board } from './simon/board';
import { BUTTONS } from './simon/pads';
import './simon.css';

function Icon() {
  return (
    <svg viewBox="-32 -32 64 64" aria-hidden="true">
      <circle r="31" fill="var(--ink)" />
      {BUTTONS.map((button, index) => (
        <path
          key={button}
          class={`simon-${button}`}
          d="M2 2h25A27 27 0 0 1 2 27z"
          transform={`scale(${index % 2 ? 1 : -1} ${index < 2 ? -1 : 1})`}
          fill="var(--pad)"
        />
      ))}
      <circle r="10" fill="var(--paper)" stroke="var(--ink)" stroke-width="4" />
    </svg>
  );
}

export const ui: GameUi<'simon'> = {
  Icon,
  tagline: 'Watch, listen and repeat',
  Board,
  hasOwnSounds: true,
  scoreName: 'Longest',
};
