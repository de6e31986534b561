/** "1 turn", "2 turns". */
export function counted(count: number, singular: string, plural = `${singular}s`): string {
  return `${count} ${count === 1 ? singular : plural}`;
}

/** "A, B and C". */
export function listed(items: string[]): string {
  return new Intl.ListFormat('en-GB').format(items);
}

const ORDINAL_RULES = new Intl.PluralRules('en', { type: 'ordinal' });
const ORDINAL_ENDINGS: Partial<Record<Intl.LDMLPluralRule, string>> = { one: 'st', two: 'nd', few: 'rd' };

/** "1st", "2nd", "11th". */
export function ordinal(place: number): string {
  return `${place}${ORDINAL_ENDINGS[ORDINAL_RULES.select(place)] ?? 'th'}`;
}

/** Words for the player whose turn it is, and others for everyone else. */
export interface TurnMessage {
  seat: number;
  toMover: string;
  toOthers: string;
}

export type Message = string | TurnMessage;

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

/** Asks a seat to move, after any news that is the same for all. */
export function prompt(seat: number, who: string, words: string, news = ''): TurnMessage {
  return { seat, toMover: `${news} ${words}`.trim(), toOthers: `${news} Waiting for ${who}.`.trim() };
}
