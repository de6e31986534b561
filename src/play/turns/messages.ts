import { LRUCache } from 'lru-cache';
import { lookalikeKey, nameKey } from '../../common/name-keys';
import { at } from '../../kit/arrays';
import { mention, phrase, withMentions, type Message } from '../../kit/message';
import { named, say } from '../../text/say';
import { awaitedSeats, isAgreedRematch, type GameRecord, type Seat } from '../record';

/** Every answer compares its game's names, and a name's key is slow to work out. */
const keys = new LRUCache<string, string[]>({ max: 1000, memoMethod: (name) => [nameKey(name), lookalikeKey(name)] });

function plainLabel({ name, bot }: Seat, seat: number): string {
  if (name !== null) return name;
  return say(bot ? phrase('seat.bot', { bot }) : phrase('seat.player', { number: seat + 1 }));
}

/** What to call each seat. Of two that would read the same, the later gets its number. */
export function labelsOf(seats: Seat[]): string[] {
  const labels = seats.map(plainLabel);
  if (seats.length === 1 || seats.every(({ name, bot }) => name === null && bot === null)) return labels;
  const taken = new Set<string>();
  return labels.map((label, seat) => {
    while (keys.memo(label).some((key) => taken.has(key))) label = `${label} (${seat + 1})`;
    for (const key of keys.memo(label)) taken.add(key);
    return label;
  });
}

/** Fills in the names that a game's messages mention, so that a name is stored in its seat alone. */
export class Narrator {
  constructor(
    private readonly game: GameRecord,
    /** Whether the reader moves for a seat. */
    private readonly plays: (seat: number) => boolean,
    readonly labels = labelsOf(game.seats),
  ) {}

  /** How the game stands. */
  message(): string {
    const { status, message } = this.game;
    const awaited = status === 'waiting' ? awaitedSeats(this.game) : [];
    if (awaited.length === 0) return this.say(message);
    const names = awaited.map((seat) => mention(seat));
    const isAsked = awaited.some(this.plays);
    if (!isAgreedRematch(this.game))
      return this.say(isAsked ? phrase('invite.asked') : phrase('invite.awaited', { names }));
    return this.say(isAsked ? phrase('rematch.offered') : phrase('rematch.awaited', { names }));
  }

  say(message: Message): string {
    const { seats } = this.game;
    const text = say(message, this.plays);
    // A game for one mentions nobody, and may quote what its player typed.
    if (seats.length === 1) return text;
    const isNameless = seats.every(({ name }) => name === null);
    return withMentions(text, (index, mark, offset) => {
      const seat = seats[index];
      if (!seat) return mention(index, mark);
      const label = at(this.labels, index);
      if (!seat.bot) return named(mark && isNameless ? mark : label);
      const opensSentence = /(^|[.!?] )[¡¿]?$/.test(text.slice(0, offset));
      const number = label.slice(plainLabel(seat, index).length);
      return say(phrase('seat.theBot', { bot: seat.bot, opensSentence })) + number;
    });
  }
}
