import { randomInt } from 'node:crypto';
import { range } from '../games/lists';

/** No vowels, so that an id spells nothing, and none of 0, 1, I, L and O, which look alike in chalk. */
const CHARACTERS = 'BCDFGHJKMNPQRSTVWXZ23456789';
const LENGTH = 7;
const BOARD_PREFIX = 'challenge-';

export function randomChallengeId(): string {
  return range(LENGTH)
    .map(() => CHARACTERS[randomInt(CHARACTERS.length)])
    .join('');
}

/** The id as it is stored, from however it was copied down; null if it cannot be one. */
export function tidyChallengeId(text: string): string | null {
  const id = text.replace(/[ -]/g, '').toUpperCase();
  return /^[A-Z\d]+$/.test(id) ? id : null;
}

export function boardOfChallenge(id: string): string {
  return BOARD_PREFIX + id;
}

export function challengeOfBoard(board: string): string | null {
  return board.startsWith(BOARD_PREFIX) ? board.slice(BOARD_PREFIX.length) : null;
}
