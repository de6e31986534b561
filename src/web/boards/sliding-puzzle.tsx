import { t } from '../text';
import { Select } from '../ui/select';
import type { GameUi, OptionsProps } from './board';
import { Board } from './sliding-puzzle/board';
import { foresee } from './sliding-puzzle/tiles';
import './sliding-puzzle.css';

function Options({ options, onChange }: OptionsProps<'sliding-puzzle'>) {
  return (
    <Select
      label={t('page.sliding.difficulty')}
      value={options.difficulty ?? 'easy'}
      choices={[
        ['easy', t('page.sliding.easy')],
        ['medium', t('page.sliding.medium')],
        ['hard', t('page.sliding.hard')],
      ]}
      onChange={(difficulty) => {
        onChange({ ...options, difficulty });
      }}
    />
  );
}

function Icon() {
  const tiles = [
    { x: 7, y: 7, fill: 'var(--mint)' },
    { x: 33, y: 7, fill: 'var(--mint)' },
    { x: 17, y: 33, fill: 'var(--gold)' },
  ];
  return (
    <svg viewBox="0 0 64 64" aria-hidden="true" font-size="16" font-weight="800" text-anchor="middle">
      <rect x="2" y="2" width="60" height="60" rx="10" fill="var(--baize)" />
      {tiles.map(({ x, y, fill }, index) => (
        <g key={index} transform={`translate(${x} ${y})`}>
          <rect width="24" height="24" rx="5" fill={fill} />
          <text x="12" y="18" fill="var(--night)">
            {index + 1}
          </text>
        </g>
      ))}
    </svg>
  );
}

export const ui: GameUi<'sliding-puzzle'> = {
  Icon,
  tagline: t('page.sliding.tagline'),
  Board,
  Options,
  foresee,
  scoreName: t('page.board.turns'),
  fewerIsBetter: true,
};
