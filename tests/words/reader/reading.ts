import { Refusal } from '../../../src/kit/refusal';
import { say } from '../../../src/text/say';
import { readWordFile } from '../../../src/words/reader';
import { expectPlayerMessage } from '../../support/messages';

export const read = (content, options = {}) => readWordFile(Buffer.from(content), options);

/** An entry as "Category/text=clue", without the parts that it lacks. */
export const inShort = ({ text, category, clue }) =>
  `${category ? `${category}/` : ''}${text}${clue ? `=${clue}` : ''}`;

export const entriesOf = async (content, options = {}) => (await read(content, options)).entries.map(inShort);

/** What a reading is refused with, or null if it is not. The message must be fit for a teacher's page. */
export async function refusalOf(reading) {
  try {
    await reading;
    return null;
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    const message = say(error.sentence);
    expectPlayerMessage(message);
    return { code: error.code, message, detail: say(error.detail), columns: error.extras?.columns };
  }
}

export const refused = (code, words) => expect.objectContaining({ code, detail: expect.stringContaining(words) });
