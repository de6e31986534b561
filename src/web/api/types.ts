import type { components } from '../../generated/api';

export type Schemas = components['schemas'];
export type Kind = Schemas['GameKind'];
export type Game<K extends Kind = Kind> = Extract<Schemas['AnyGame'], { kind: K }>;
export type Move<K extends Kind = Kind> = Game<K>['lastMoves'][number]['move'];
/** What can be played although it is never among a game's legal moves: hangman's guess at the whole answer. */
export type UnlistedMove<K extends Kind = Kind> = K extends 'hangman' ? Schemas['HangmanGuess'] : never;
