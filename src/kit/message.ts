import type { MessageArguments } from '../generated/messages';

/** One entry of the catalogue, with the values that it needs. Games store these, so a key and its arguments last. */
export interface Phrase {
  key: string;
  args?: Record<string, string | number | boolean | string[] | Phrase>;
  /** By language: its text, if it is from a game's own `messages`. A stored game thus outlasts a change to those. */
  texts?: Record<string, string>;
}

/** Words for the player whose turn it is, and others for everyone else. */
export interface TurnMessage {
  seat: number;
  toMover: Message;
  toOthers: Message;
}

/** What a player is told, before it is put into words. A string is shown as it is, and an array holds whole sentences. */
export type Message = string | Phrase | TurnMessage | Message[];

/** Puts a message into its reader's words. */
export type Say = (message: Message) => string;

type Arguments = MessageArguments<Phrase>;
export type PhraseKey = keyof Arguments;

export function phrase<Key extends PhraseKey>(key: Key, ...[args]: Arguments[Key]): Phrase {
  return args ? { key, args } : { key };
}

/**
 * Stands for a seat's player in a message of a game for several. Rules know no names, and they are filled in as the
 * message is shown. `mark` serves in a game where nobody has one.
 */
export function mention(seat: number, mark = ''): string {
  return `{${seat}:${mark}}`;
}

export function withMentions(text: string, nameOf: (seat: number, mark: string, offset: number) => string): string {
  return text.replace(/\{(\d):(\w*)\}/g, (_, seat: string, mark: string, offset: number) =>
    nameOf(Number(seat), mark, offset),
  );
}

/** Asks a seat to move, and tells the others whom they wait for. */
export function prompt(seat: number, who: string, toMover: Message): TurnMessage {
  return { seat, toMover, toOthers: phrase('turn.waitingFor', { who }) };
}
