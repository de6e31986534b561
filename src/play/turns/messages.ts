import { LRUCache } from 'lru-cache';
import { lookOf, nameKey } from '../../common/name-keys';
import { at } from '../../kit/arrays';
import { listed, withMentions, type Message } from '../../kit/wording';
import { awaitedSeats, isCalledOff, isDeparture, type Departure, type GameRecord, type Seat } from '../record';

/** Whoever a message is worded for. */
export interface Reader {
  /** Whether they move for this seat. */
  plays(seat: number): boolean;
}

/** Every answer compares its game's names, and a name's key is slow to work out. */
const keys = new LRUCache<string, string[]>({ max: 1000, memoMethod: (name) => [nameKey(name), lookOf(name)] });

/** What to call each seat. Of two that would read the same, the later gets its number. */
export function labelsOf(seats: Seat[]): string[] {
  const labels = seats.map(({ name, bot }, seat) => name ?? (bot ? `${capitalized(bot)} bot` : `Player ${seat + 1}`));
  if (seats.length === 1 || seats.every(({ name, bot }) => name === null && bot === null)) return labels;
  const taken = new Set<string>();
  return labels.map((label, seat) => {
    while (keys.memo(label).some((key) => taken.has(key))) label = `${label} (${seat + 1})`;
    for (const key of keys.memo(label)) taken.add(key);
    return label;
  });
}

/** Puts a game's messages into words as they are shown, so that a name is stored in its seat alone. */
export class Narrator {
  readonly labels: string[];

  constructor(
    private readonly game: GameRecord,
    private readonly reader: Reader,
  ) {
    this.labels = labelsOf(game.seats);
  }

  /** How the game stands. */
  message(): string {
    const { status, message, news } = this.game;
    const awaited = status === 'waiting' ? awaitedSeats(this.game) : [];
    if (awaited.some((seat) => this.reader.plays(seat))) return 'Do you want to play again?';
    if (awaited.length > 0) return `Waiting for ${listed(awaited.map((seat) => this.nameOf(seat)))} to play again.`;
    if (isDeparture(message)) return this.departure(message);
    return news ? `${this.departure(news)} ${this.say(message)}` : this.say(message);
  }

  say(message: Message): string {
    const text =
      typeof message === 'string' ? message : this.reader.plays(message.seat) ? message.toMover : message.toOthers;
    // A game for one mentions nobody, and may quote what its player typed.
    if (this.game.seats.length === 1) return text;
    const isNameless = this.game.seats.every(({ name }) => name === null);
    return withMentions(text, (seat, mark, offset) => {
      if (mark && isNameless && !at(this.game.seats, seat).bot) return mark;
      return /(^|[.!?] )$/.test(text.slice(0, offset)) ? this.openingName(seat) : this.nameOf(seat);
    });
  }

  /** As it reads within a sentence. */
  nameOf(seat: number): string {
    const label = at(this.labels, seat);
    return at(this.game.seats, seat).bot ? `the ${label.toLowerCase()}` : label;
  }

  private openingName(seat: number): string {
    return at(this.game.seats, seat).bot ? capitalized(this.nameOf(seat)) : this.nameOf(seat);
  }

  private departure({ seat, how, winner }: Departure): string {
    const departure = `${this.openingName(seat)} ${how}`;
    if (how === 'called the game off') return `${departure}.`;
    if (isCalledOff(this.game)) return `${departure}, so the game is called off.`;
    return winner === null ? `${departure}, and the others play on.` : `${departure}, so ${this.nameOf(winner)} wins!`;
  }
}

function capitalized(text: string): string {
  return text.charAt(0).toUpperCase() + text.slice(1);
}
