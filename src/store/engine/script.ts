import type { GameVersion } from './client';
import type { Sql } from './sql';

export interface Step {
  statement: Sql;
  /** How many rows it must return, if any. With any other number, the whole script is undone. */
  rows?: number;
}

/** A batch of writes as plain SQL, which a database can commit in one exchange. */
export interface Script {
  steps: Step[];
  /** The games that it updates, at their new versions. */
  updated: GameVersion[];
}
