import { range } from '../games/lists';
import type { Rules } from '../games/rules';
import { invalidField } from '../refusal';
import { checkName } from '../scores/names';
import type { Seat } from './record';
import type { CommonOptions, PlayerRequest } from './types';

export function seatsFor({ title, seats: { min, max } }: Rules, options: CommonOptions): Seat[] {
  const players = options.players ?? range(min).map((): PlayerRequest => ({}));
  if (players.length < min || players.length > max) {
    const allowed = min === max ? `exactly ${min}` : `${min} to ${max}`;
    throw invalidField('/players', `\`players\` must list ${allowed} for ${title}.`);
  }
  return players.map(({ name }, seat) => ({
    name: name === undefined ? null : checkName(name, `/players/${seat}/name`),
    outcome: null,
    wins: 0,
    tokenDigest: null,
  }));
}
