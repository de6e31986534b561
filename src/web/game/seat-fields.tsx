import type { Schemas } from '../api/types';
import { currentPlayer } from '../player/session';
import { Select } from '../ui/select';

type Player = Schemas['PlayerRequest'];

interface Seating {
  players: Player[];
  online?: boolean;
  secondsPerMove?: number;
}

interface SeatFieldsProps {
  about: Schemas['CatalogueItem'];
  seating: Seating;
  onChange: (seating: Seating) => void;
}

const CLOCKS: [number | undefined, string][] = [
  [undefined, 'No limit'],
  [15, '15 seconds'],
  [30, '30 seconds'],
  [60, '1 minute'],
  [300, '5 minutes'],
  [86_400, '1 day'],
];
const BOTS: [Schemas['BotLevel'], string][] = [
  ['easy', 'Easy bot'],
  ['medium', 'Medium bot'],
  ['hard', 'Hard bot'],
];

/** Who plays, and whether at this device or online. The first seat is always a person's. */
export function SeatFields({ about: { minPlayers, maxPlayers }, seating, onChange }: SeatFieldsProps) {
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
          label="Number of players"
          choices={counts.map((count) => [count, String(count)])}
          value={players.length}
          onChange={setCount}
        />
      )}
      {players.map((player, seat) => (
        <Seat key={seat} seat={seat} player={player} online={online} onChange={(next) => setPlayer(seat, next)} />
      ))}
      {maxPlayers > 1 && (
        <label class="field">
          <input type="checkbox" checked={online} onChange={(event) => setOnline(event.currentTarget.checked)} />
          Play online, each on their own device
        </label>
      )}
      {online && (
        <Select
          label="Time for each move"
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
  onChange: (player: Player) => void;
}

function Seat({ seat, player, online, onChange }: SeatProps) {
  if (seat === 0 && currentPlayer()) return null;
  return (
    <div class="row">
      {seat > 0 && (
        <Select
          label={`Player ${seat + 1}`}
          choices={[[undefined, online ? 'A friend online' : 'A person'], ...BOTS]}
          value={player.bot}
          onChange={(bot) => onChange({ bot })}
        />
      )}
      {!player.bot && (seat === 0 || !online) && (
        <label class="field">
          {seat === 0 ? (
            'Your name'
          ) : (
            <span>
              Name <span class="visually-hidden">of player {seat + 1}</span>
            </span>
          )}
          <input
            value={player.name ?? ''}
            placeholder="Optional"
            autocomplete="off"
            dir="auto"
            onInput={(event) => onChange({ name: event.currentTarget.value })}
          />
        </label>
      )}
    </div>
  );
}
