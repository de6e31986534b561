import type { Challenge } from '../../generated/sqlite/client';
import { FIRST_DEFAULT_LIST } from './word-lists';

/** Brings a game's setup up to date. Only the game knows how. */
export type UpgradeSetup = (kind: string, setup: object) => object;

export type StoredChallenge = Omit<Challenge, 'setup' | 'defaultList'> & { setup: object; defaultList: string };

/** Reads a challenge that any release stored. */
export function upgradeChallenge(row: Challenge, upgradeSetup: UpgradeSetup): StoredChallenge {
  const setup = upgradeSetup(row.kind, JSON.parse(row.setup) as object);
  return { ...row, setup, defaultList: row.defaultList ?? FIRST_DEFAULT_LIST };
}
