import type { components } from '../../generated/api';

export type Schemas = components['schemas'];
export type Kind = Schemas['GameKind'];
export type Game<K extends Kind = Kind> = Extract<Schemas['AnyGame'], { kind: K }>;
export type Move<K extends Kind = Kind> = Game<K>['lastMoves'][number]['move'];
/** Hangman takes more than its legal moves list: a guess at the whole answer. */
export type MoveRequest<K extends Kind = Kind> = K extends 'hangman' ? Schemas['HangmanGuess'] : Move<K>;

export type About = Schemas['CatalogueItem'];

export interface Address {
  kind: Kind;
  id: string;
}
