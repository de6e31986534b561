import type { About, Schemas } from '../api/types';
import { currentPlayer } from '../player/session';
import { t } from '../text';
import { Select } from '../ui/select';

type Player = Schemas['PlayerRequest'];

interface Seating {
  players: Player[];
  online?: boolean;
  secondsPerMove?: number;
}

interface SeatFieldsProps {
  about: About;
  seating: Seating;
  onChange: (seating: Seating) => void;
}

const CLOCKS: [number | undefined, string][] = [
  [undefined, t('page.seats.noLimit')],
  [15, t('page.seats.seconds', { count: 15 })],
  [30, t('page.seats.seconds', { count: 30 })],
  [60, t('page.seats.minutes', { count: 1 })],
  [300, t('page.seats.minutes', { count: 5 })],
  [86_400, t('page.seats.oneDay')],
];
const BOTS = (['easy', 'medium', 'hard'] as const).map((bot): [Schemas['BotLevel'], string] => [
  bot,
  t('page.seats.bot', { bot }),
]);

/** Who plays, and whether at this device or online. The first seat is always a person's. */
export function SeatFields({ about: { minPlayers, maxPlayers, bots }, seating, onChange }: SeatFieldsProps) {
  const { players, online = false, secondsPerMove } = seating;
  const counts = Array.from({ length: maxPlayers - minPlayers + 1 }, (_, index) => minPlayers + index);

  function setCount(length: number) {
    const resized = Array.from({ length }, (_, seat) => players[seat] ?? {});
    onChange(length > 1 ? { ...seating, players: resized } : { players: resized });
  }

  function setPlayer(changed: number, player: Player) {
    onChange({ ...seating, players: players.map((old, seat) => (seat === changed ? player : old)) });
  }

  function setOnline(wanted: boolean) {
    const [host = {}, ...guests] = players;
    const withFriend = guests.some(({ bot }) => !bot) ? players : [host, {}, ...guests.slice(1)];
    onChange(wanted ? { players: withFriend, online: true } : { players });
  }

  return (
    <>
      {counts.length > 1 && (
        <Select
          label={t('page.seats.count')}
          choices={counts.map((count) => [count, String(count)])}
          value={players.length}
          onChange={setCount}
        />
      )}
      {players.map((player, seat) => (
        <Seat key={seat} {...{ seat, player, online, bots }} onChange={(next) => setPlayer(seat, next)} />
      ))}
      {maxPlayers > 1 && (
        <label class="field">
          <input type="checkbox" checked={online} onChange={(event) => setOnline(event.currentTarget.checked)} />
          {t('page.seats.online')}
        </label>
      )}
      {online && (
        <Select
          label={t('page.seats.clock')}
          choices={CLOCKS}
          value={secondsPerMove}
          onChange={(seconds) => onChange({ ...seating, secondsPerMove: seconds })}
        />
      )}
    </>
  );
}

interface SeatProps {
  seat: number;
  player: Player;
  online: boolean;
  bots: boolean;
  onChange: (player: Player) => void;
}

function Seat({ seat, player, online, bots, onChange }: SeatProps) {
  if (seat === 0 && currentPlayer()) return null;
  return (
    <div class="row">
      {seat > 0 && bots && (
        <Select
          label={t('page.seats.player', { number: seat + 1 })}
          choices={[[undefined, online ? t('page.seats.friend') : t('page.seats.person')], ...BOTS]}
          value={player.bot}
          onChange={(bot) => onChange({ bot })}
        />
      )}
      {!player.bot && (seat === 0 || !online) && (
        <label class="field">
          {seat === 0 ? t('page.name.label') : t('page.seats.nameOf', { number: seat + 1 })}
          <input
            value={player.name ?? ''}
            placeholder={t('page.seats.optional')}
            autocomplete="off"
            dir="auto"
            onInput={(event) => onChange({ name: event.currentTarget.value })}
          />
        </label>
      )}
    </div>
  );
}
