// The page's side of a game from a module. It is loaded only where one is served.
import type { About, Kind } from '../../api/types';
import { t } from '../../text';
import type { GameUi, OptionsProps } from '../board';
import { OwnBoard, type OwnBoardProps } from './board';
import { Fields, type Schema } from './fields';

export function ownUi(about: About): GameUi<Kind> {
  const { title, minPlayers: min, maxPlayers: max, better } = about;
  const schemas = about.schemas as Record<'move' | 'options', Schema>;
  const defaults = Object.entries(schemas.options.properties ?? {}).map(([name, field]) => [name, field.default]);
  return {
    Icon: () => (
      <svg viewBox="0 0 64 64" aria-hidden="true">
        <rect x="6" y="6" width="52" height="52" rx="12" fill="var(--baize)" />
        <text x="32" y="44" font-size="34" font-weight="700" text-anchor="middle" fill="#fff">
          {Array.from(title)[0]}
        </text>
      </svg>
    ),
    tagline: t('own.tagline', { min, max, isRange: min < max }),
    Board: (props) => (
      <OwnBoard {...(props as unknown as OwnBoardProps)} schema={schemas.move} isOpen={about.perfectInformation} />
    ),
    Options: ({ options, onChange }: OptionsProps<Kind>) => (
      <Fields schema={schemas.options} values={{ ...options }} onChange={onChange} />
    ),
    fewerIsBetter: better === 'fewer',
    defaults: Object.fromEntries(defaults) as object,
  };
}
