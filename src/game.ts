// The entry `parlour/game`: what a game of one's own is written with. It loads no server and no database.
export type { Advice, BotLevel } from './kit/advice';
export { defineGame } from './kit/define-game';
export type { Drawing } from './kit/drawing';
export { mention, type Message, type Phrase } from './kit/message';
export type { Random } from './kit/random';
export { Refusal } from './kit/refusal';
export type { Cell, DealContext, GameDefinition, GameTypes, Outcome, PlayContext, Viewpoint } from './kit/rules';
export { checkGame, type CheckOptions, type CheckReport } from './own-games/check';
