/** The types of one kind of game. All are plain JSON, and all but `setup`, `state` and `plan` are part of the API. */
export interface GameTypes {
  kind: string;
  /** The kind's own options, as a client sends them. */
  request: object;
  /** Those options checked and completed. Stored with the game; may hold secrets. */
  setup: object;
  /** The setup without its secrets. */
  options: object;
  /** Stored with the game, and secret: only the view leaves the server. Later releases must still read it. */
  state: unknown;
  view: object;
  move: object;
  result: object;
  /** What one hint leaves for the next, where hints plan ahead. Stored with the game. */
  plan?: object;
}
