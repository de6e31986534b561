import { range } from '../games/lists';
import type { Rules } from '../games/rules';
import { invalidField, Refusal } from '../refusal';
import { checkName } from '../people/names';
import type { Seat } from './record';
import type { CommonOptions, PlayerRequest } from './types';

export function seatsFor({ title, seats: { min, max } }: Rules, options: CommonOptions): Seat[] {
  const players = options.players ?? range(min).map((): PlayerRequest => ({}));
  if (players.length < min || players.length > max) {
    const allowed = min === max ? `exactly ${min}` : `${min} to ${max}`;
    throw invalidField('/players', `\`players\` must list ${allowed} for ${title}.`);
  }
  const both = players.findIndex(({ name, bot }) => bot && name !== undefined);
  if (both >= 0) throw invalidField(`/players/${both}`, 'A player has either a `name` or a `bot`, not both.');
  if (players.every(({ bot }) => bot))
    throw new Refusal('invalid-setup', 'At least one of the `players` must be a person.');
  return players.map(({ name, bot = null }, seat) => ({
    name: name === undefined ? null : checkName(name, `/players/${seat}/name`),
    bot,
    outcome: null,
    wins: 0,
    tokenDigest: null,
  }));
}
